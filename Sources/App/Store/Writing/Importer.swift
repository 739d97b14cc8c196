import FoundationEssentials
import PosternModel

/// What an import did with each kind of item.
public struct ImportReport: Hashable, Sendable {
    public var added: [ItemKind: Int] = [:]
    public var updated: [ItemKind: Int] = [:]
    /// Already here, as they are or in a newer version.
    public var skipped: [ItemKind: Int] = [:]
}

/// Brings a file's records into one account, through the same write path as any edit.
///
/// An item with a UUID replaces its namesake only when it is newer. One without is known by all that it says, so
/// the same file adds nothing the second time, and two files that happen to share ids never overwrite each other.
public struct Importer {
    public private(set) var report: ImportReport = ImportReport()

    private let transaction: Transaction
    private let account: Account
    /// How often each item with no id at all has come, since a list may rightly say the same thing twice.
    private var repeats: [UInt128: Int] = [:]

    public init(into account: Account, in transaction: Transaction) {
        self.transaction = transaction
        self.account = account
    }

    public mutating func add(_ record: PortableRecord) throws {
        switch record {
        case .author(let author): try transaction.receive(author, in: account.id)
        case .post(let post): try add(post)
        case .comment(let comment): try add(comment)
        case .todo(let todo): try add(todo)
        }
    }

    private mutating func add<Content: ItemContent>(_ portable: PortableItem<Content>) throws {
        var missing = ""
        let translated = try portable.content.translatingReferences { kind, sourceID in
            missing = sourceID
            return try storedUUID(of: kind, sourceID: sourceID)
        }
        guard let content = translated else { throw StoreError.commentWithoutPost(post: missing) }
        let uuid = portable.uuid ?? derivedUUID(of: content, sourceID: portable.sourceID)
        let id = try place(content, uuid: uuid, modified: portable.modified)
        guard let sourceID = portable.sourceID, Content.kind != .todo else { return }
        try transaction.database.run(
            "INSERT OR REPLACE INTO sourceIDs VALUES (\(account.id), \(Content.kind), \(sourceID), \(id))")
    }

    private mutating func place<Content: ItemContent>(_ content: Content, uuid: String, modified: Date?) throws
        -> ItemID
    {
        let kind = Content.kind
        let known: ItemID? = try transaction.database.value(
            "SELECT id FROM \(table: kind) WHERE account = \(account.id) AND uuid = \(uuid)")
        guard let known else {
            report.added[kind, default: 0] += 1
            return try transaction.add(content, to: account.id, uuid: uuid, modified: modified ?? transaction.now)
        }
        let current = try transaction.stored(Content.self, known)
        let isNewer = modified.map { $0 > current.item.modified } ?? false
        if current.isDeleted {
            // Importing is how a person gets back what they deleted.
            try transaction.write(content, isDeleted: false, over: current, modified: modified)
            report.added[kind, default: 0] += 1
        } else if isNewer && !content.differences(from: current.item.content).isEmpty {
            try transaction.write(content, isDeleted: false, over: current, modified: modified)
            report.updated[kind, default: 0] += 1
        } else {
            report.skipped[kind, default: 0] += 1
        }
        return known
    }

    private func storedUUID(of kind: ItemKind, sourceID: String) throws -> String? {
        try transaction.database.value(
            """
            SELECT uuid FROM \(table: kind) WHERE id =
                (SELECT item FROM sourceIDs WHERE account = \(account.id) AND kind = \(kind) AND sourceID = \(sourceID))
            """)
    }

    private mutating func derivedUUID<Content: ItemContent>(of content: Content, sourceID: String?) -> String {
        var fingerprint = Fingerprint()
        fingerprint.add(Content.kind.fieldValue)
        fingerprint.add(sourceID.fieldValue)
        // Fields at their default are left out, so that a field added later does not change any identity.
        let blank = Content()
        for field in Content.fields where field.value(content) != field.value(blank) {
            fingerprint.add(.text(field.name.rawValue))
            fingerprint.add(field.value(content))
        }
        if sourceID == nil {
            let count = repeats[fingerprint.value, default: 0]
            repeats[fingerprint.value] = count + 1
            fingerprint.add(count.fieldValue)
        }
        return fingerprint.uuid
    }
}
