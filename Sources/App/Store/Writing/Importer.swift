import FoundationEssentials
import PosternModel

/// What an import did with each kind of item.
public struct ImportReport: Hashable, Sendable {
    public var added: [ItemKind: Int] = [:]
    public var updated: [ItemKind: Int] = [:]
    /// Already here, as they are or in a newer version.
    public var skipped: [ItemKind: Int] = [:]
    /// How many of the skipped ones say something else in the file.
    public var differing: Int = 0
}

/// Brings a file's records into an account, through the same write path as any edit.
///
/// An item with a UUID replaces its namesake only when it is newer. One without is known by all that it says, so
/// the same file adds nothing the second time, and two files that happen to share ids never overwrite each other.
///
/// Nothing becomes public: in an account with a server, posts arrive as drafts, live ones are left alone, and
/// comments are never sent.
public struct Importer {
    public private(set) var report: ImportReport = ImportReport()
    private let transaction: Transaction
    private let account: Account
    private let others: [Account]
    /// How often each item with no id at all has come, since a list may rightly say the same thing twice.
    private var repeats: [UInt128: Int] = [:]
    private var twins: SyncedTwins = SyncedTwins()

    /// - Parameter others: Accounts in which an item may be already, so that it is not added again. An item goes back
    ///   to the local one that it was exported from. Those that have a server are never changed.
    public init(into account: Account, beside others: [Account] = [], in transaction: Transaction) {
        self.transaction = transaction
        self.account = account
        self.others = others.filter { $0.id != account.id }
    }

    public mutating func add(_ record: PortableRecord) throws {
        switch record {
        case .author(let author, let name):
            let home = others.first { $0.name == name } ?? account
            if home.kind == .local { try transaction.receive(author, in: home.id) }
        case .post(let post):
            if try twins.find(post, among: [account] + others, in: transaction) {
                report.skipped[.post, default: 0] += 1
            } else {
                try add(post, to: home(of: post))
            }
        case .todo(var todo):
            todo.content.post = todo.content.post.map { twins.uuids[$0] ?? $0 }
            try add(todo, to: home(of: todo))
        case .comment(let comment) where twins.uuids[comment.content.post] != nil:
            report.skipped[.comment, default: 0] += 1
        case .comment(let comment):
            try add(comment, to: home(of: .post, uuid: comment.content.post, from: comment.account))
        }
    }

    private func home<Content>(of item: PortableItem<Content>) throws -> Account {
        try home(of: Content.kind, uuid: item.uuid, from: item.account)
    }

    private func home(of kind: ItemKind, uuid: String?, from name: String?) throws -> Account {
        let named = others.filter { $0.name == name }
        if let local = named.first, local.kind == .local { return local }
        guard let uuid, !others.isEmpty else { return account }
        let holder = try (named + [account] + others).first { candidate in
            try transaction.database.value(
                """
                SELECT TRUE FROM \(table: kind) WHERE account = \(candidate.id) AND uuid = \(uuid)
                AND (NOT deleted OR \(candidate.kind == .local))
                """) ?? false
        }
        return holder ?? account
    }

    private mutating func add<Content: ItemContent>(_ portable: PortableItem<Content>, to home: Account) throws {
        guard home.id == account.id || home.kind == .local else {
            report.skipped[Content.kind, default: 0] += 1
            return
        }
        var missing = ""
        let translated = try portable.content.translatingReferences { kind, reference in
            missing = reference
            return try storedUUID(of: kind, reference: reference, in: home.id)
        }
        guard let content = translated else { throw StoreError.commentWithoutPost(post: missing) }
        var item = portable
        item.content = content
        let id = try place(item, uuid: portable.uuid ?? derivedUUID(of: content, sourceID: portable.sourceID), in: home)
        guard let sourceID = portable.sourceID, Content.kind != .todo else { return }
        try transaction.database.run(
            "INSERT OR REPLACE INTO sourceIDs VALUES (\(home.id), \(Content.kind), \(sourceID), \(id))")
    }

    private mutating func place<Content>(_ item: PortableItem<Content>, uuid: String, in home: Account) throws -> ItemID
    {
        let kind = Content.kind
        let known: ItemID? = try transaction.database.value(
            "SELECT id FROM \(table: kind) WHERE account = \(home.id) AND uuid = \(uuid)")
        guard let known else {
            let modified = item.modified ?? transaction.now
            let id =
                try kind == .comment
                ? transaction.insertRow(item.content, account: home.id, uuid: uuid, modified: modified)
                : transaction.add(unpublished(item.content, in: home), to: home.id, uuid: uuid, modified: modified)
            try keep(item.original, of: kind, id)
            report.added[kind, default: 0] += 1
            return id
        }
        try reconcile(item, with: transaction.stored(Content.self, known), in: home)
        return known
    }

    private mutating func reconcile<Content>(
        _ item: PortableItem<Content>, with current: StoredItem<Content>, in home: Account
    ) throws {
        let kind = Content.kind
        let here = current.item.content
        let offered = unpublished(here.taking(item.fields ?? Content.fieldNames, from: item.content), in: home)
        let differs = !offered.differences(from: here).subtracting(home.kind == .local ? [] : [.status]).isEmpty
        let replaces = differs && item.modified.map { $0 > current.item.modified } == true
        let isLive = !current.isDeleted && unpublished(here, in: home) != here
        guard replaces || current.isDeleted, !isLive, kind != .comment || home.kind == .local else {
            report.skipped[kind, default: 0] += 1
            report.differing += differs ? 1 : 0
            return
        }
        // Importing is how a person gets back what they deleted, as it last stood if that is newer.
        let content = replaces ? offered : unpublished(here, in: home)
        try transaction.write(content, isDeleted: false, over: current, modified: replaces ? item.modified : nil)
        if replaces { try keep(item.original, of: kind, current.item.id) }
        if current.isDeleted { report.added[kind, default: 0] += 1 } else { report.updated[kind, default: 0] += 1 }
    }

    private func unpublished<Content: ItemContent>(_ content: Content, in home: Account) -> Content {
        Content.kind == .post && home.kind != .local
            ? content.applying([.status: PostStatus.draft.fieldValue]) : content
    }

    /// An item that a server has keeps the server's text, against which its edits are made.
    private func keep(_ original: String?, of kind: ItemKind, _ id: ItemID) throws {
        guard let original else { return }
        try transaction.database.run(
            "UPDATE \(table: kind) SET original = \(original) WHERE id = \(id) AND remoteID IS NULL")
    }

    private func storedUUID(of kind: ItemKind, reference: String, in account: AccountID) throws -> String? {
        try transaction.database.value(
            "SELECT uuid FROM \(table: kind) WHERE account = \(account) AND uuid = \(reference)")
            ?? transaction.database.value(
                """
                SELECT uuid FROM \(table: kind) WHERE id =
                    (SELECT item FROM sourceIDs WHERE account = \(account) AND kind = \(kind) AND sourceID = \(reference))
                """)
    }

    private mutating func derivedUUID<Content: ItemContent>(of content: Content, sourceID: String?) -> String {
        var fingerprint = Fingerprint()
        fingerprint.add(Content.kind.fieldValue)
        fingerprint.add(sourceID.fieldValue)
        // Fields at their default are left out, so that a field added later does not change any identity.
        let blank = Content()
        for field in Content.fields {
            let value = field.value(content)
            guard value != field.value(blank) else { continue }
            fingerprint.add(.text(field.name.rawValue))
            fingerprint.add(value)
        }
        if sourceID == nil {
            let count = repeats[fingerprint.value, default: 0]
            repeats[fingerprint.value] = count + 1
            fingerprint.add(count.fieldValue)
        }
        return fingerprint.uuid
    }
}
