import PosternModel

/// What is being typed into an editor. It is saved as it goes, and is no part of any item until the person saves.
public struct Draft: Hashable, Sendable {
    public let id: String
    public let kind: ItemKind
    public let account: AccountID
    /// Nil for a new item.
    public let item: ItemID?
    /// The editor's fields as typed, by key.
    public var values: [String: String] = [:]
    fileprivate let base: [FieldName: FieldValue]

    fileprivate init(id: String, kind: ItemKind, account: AccountID, item: ItemID?, base: [FieldName: FieldValue]) {
        self.id = id
        self.kind = kind
        self.account = account
        self.item = item
        self.base = base
    }

    /// - Parameter content: The version that the editor opens, against which the edit will be merged.
    public init<Content: ItemContent>(of content: Content, item: ItemID? = nil, in account: AccountID) {
        self.init(id: Transaction.newUUID(), kind: Content.kind, account: account, item: item, base: content.record)
    }

    /// The version that the editor opened.
    public func opened<Content: ItemContent>(as type: Content.Type) -> Content { Content().applying(base) }

    func write(to database: Database) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO drafts (id, kind, account, item, base, fields)
            VALUES (\(id), \(kind), \(account), \(item), \(try JSONColumn(base)), \(try JSONColumn(values)))
            """)
    }
}

extension Reader {
    /// The drafts that were neither saved nor discarded, oldest first.
    public func drafts(in accounts: [AccountID]) throws -> [Draft] {
        try database.all(
            "SELECT id, kind, account, item, base, fields FROM drafts WHERE account IN (\(each: accounts)) ORDER BY rowid"
        ) { row in
            var draft = Draft(
                id: try row.next(), kind: try row.next(), account: try row.next(), item: try row.next(),
                base: try row.next(JSONColumn<[FieldName: FieldValue]>.self).value)
            draft.values = try row.next(JSONColumn<[String: String]>.self).value
            return draft
        }
    }
}

extension Transaction {
    public func discard(_ draft: Draft) throws {
        try database.run("DELETE FROM drafts WHERE id = \(draft.id)")
    }

    /// Makes the draft's edit, or its new item in `account`, and drops the draft.
    ///
    /// - Returns: The item, and whether a field had also been changed elsewhere.
    public func save<Content: ItemContent>(_ content: Content, from draft: Draft, newIn account: AccountID) throws -> (
        id: ItemID, hasConflict: Bool
    ) {
        try discard(draft)
        guard let id = draft.item else { return (try add(content, to: account), false) }
        let current = try stored(Content.self, id).item
        return (id, try save(content, over: current.with(draft.opened(as: Content.self))))
    }
}
