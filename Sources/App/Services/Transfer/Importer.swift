import FoundationEssentials
import PosternModel
import PosternStore

/// Brings a file's records into an account, through the same write path as any edit.
///
/// An item replaces the one that has its UUID only when it is newer. Nothing becomes public: in an account with a
/// server, posts arrive as drafts, live ones are left alone, and comments are never sent.
struct Importer {
    private(set) var report: ImportReport = ImportReport()
    private let transaction: Transaction
    private let account: Account
    private let others: [Account]
    private var uuids: UUIDDeriver = UUIDDeriver()
    private var syncedPosts: SyncedPostMatcher = SyncedPostMatcher()

    private var reader: Reader { transaction.reader }

    /// - Parameter others: Accounts in which an item may be already, so that it is not added again. An item goes back
    ///   to the local one that it was exported from. Those that have a server are never changed.
    init(into account: Account, beside others: [Account] = [], in transaction: Transaction) {
        self.transaction = transaction
        self.account = account
        self.others = others.filter { $0.id != account.id }
    }

    mutating func add(_ record: PortableRecord) throws {
        switch record {
        case .author(let author, let name):
            let destination = others.first { $0.name == name } ?? account
            if !destination.hasServer { try transaction.authors.save(author, in: destination.id) }
        case .post(let post):
            if try syncedPosts.match(post, among: [account] + others, in: reader) {
                report.skipped[.post, default: 0] += 1
            } else {
                try add(post, to: destination(of: .post, uuid: post.uuid, exportedFrom: post.account))
            }
        case .todo(var todo):
            todo.content.post = todo.content.post.map { syncedPosts.localUUIDs[$0] ?? $0 }
            try add(todo, to: destination(of: .todo, uuid: todo.uuid, exportedFrom: todo.account))
        case .comment(let comment) where syncedPosts.localUUIDs[comment.content.post] != nil:
            report.skipped[.comment, default: 0] += 1
        case .comment(let comment):
            try add(comment, to: destination(of: .post, uuid: comment.content.post, exportedFrom: comment.account))
        }
    }

    /// The account that an item belongs in.
    private func destination(of kind: ItemKind, uuid: String?, exportedFrom name: String?) throws -> Account {
        let named = others.filter { $0.name == name }
        if let source = named.first, !source.hasServer { return source }
        guard let uuid, !others.isEmpty else { return account }
        let holder = try (named + [account] + others).first {
            try reader.items.id(of: kind, uuid: uuid, in: $0.id, includingDeleted: !$0.hasServer) != nil
        }
        return holder ?? account
    }

    private mutating func add<Content: ItemContent>(_ portable: PortableItem<Content>, to destination: Account) throws {
        let kind = Content.kind
        guard destination.id == account.id || !destination.hasServer else {
            report.skipped[kind, default: 0] += 1
            return
        }
        var item = portable
        item.content = try resolvingReferences(in: portable.content, account: destination.id)
        let uuid = item.uuid ?? uuids.uuid(for: item.content, sourceID: item.sourceID)
        let id: ItemID
        if let known = try reader.items.id(of: kind, uuid: uuid, in: destination.id, includingDeleted: true) {
            id = known
            try update(reader.items.stored(Content.self, id), from: item, in: destination)
        } else {
            id = try insert(item, uuid: uuid, in: destination)
        }
        if let sourceID = item.sourceID, ImportRules.of(kind).keepsSourceID {
            try transaction.imports.setSourceID(sourceID, of: kind, id, in: destination.id)
        }
    }

    private func resolvingReferences<Content: ItemContent>(in content: Content, account: AccountID) throws -> Content {
        var lastReference = ""
        let resolved = try content.translatingReferences { kind, reference in
            lastReference = reference
            return try reader.imports.uuid(of: kind, reference: reference, in: account)
        }
        guard let resolved else { throw ImportError.commentWithoutPost(post: lastReference) }
        return resolved
    }

    private mutating func insert<Content>(
        _ item: PortableItem<Content>, uuid: String, in destination: Account
    ) throws -> ItemID {
        let content = keepingPrivate(item.content, in: destination)
        let id =
            try ImportRules.of(Content.kind).isSent
            ? transaction.items.add(content, to: destination.id, uuid: uuid, modified: item.modified)
            : transaction.imports.addWithoutSending(content, to: destination.id, uuid: uuid, modified: item.modified)
        try keepOriginal(of: item, as: id)
        report.added[Content.kind, default: 0] += 1
        return id
    }

    private mutating func update<Content>(
        _ current: StoredItem<Content>, from item: PortableItem<Content>, in destination: Account
    ) throws {
        let kind = Content.kind
        let here = current.item.content
        let hereKeptPrivate = keepingPrivate(here, in: destination)
        let offered = keepingPrivate(
            here.taking(item.fields ?? Content.fieldNames, from: item.content), in: destination)
        let differs = !offered.differences(from: here).subtracting(destination.hasServer ? [.status] : []).isEmpty
        let isNewer = item.modified.map { $0 > current.item.modified } ?? false
        let replaces = differs && isNewer
        let isLive = !current.isDeleted && hereKeptPrivate != here
        let mayChange = !isLive && (ImportRules.of(kind).isSent || !destination.hasServer)
        guard mayChange, replaces || current.isDeleted else {
            report.skipped[kind, default: 0] += 1
            if differs { report.differing += 1 }
            return
        }
        if replaces {
            try transaction.items.write(offered, isDeleted: false, over: current, modified: item.modified)
            try keepOriginal(of: item, as: current.item.id)
        } else {
            // Importing is how a person gets back what they deleted. The copy here is the newer one.
            try transaction.items.write(hereKeptPrivate, isDeleted: false, over: current)
        }
        if current.isDeleted { report.added[kind, default: 0] += 1 } else { report.updated[kind, default: 0] += 1 }
    }

    private func keepingPrivate<Content: ItemContent>(_ content: Content, in destination: Account) -> Content {
        destination.hasServer ? content.applying(ImportRules.of(Content.kind).privateValues) : content
    }

    private func keepOriginal<Content>(of item: PortableItem<Content>, as id: ItemID) throws {
        if let original = item.original { try transaction.imports.setOriginal(original, of: Content.kind, id) }
    }
}
