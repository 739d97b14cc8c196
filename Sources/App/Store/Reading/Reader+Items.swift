import PosternModel

/// An item with what only the store needs to know about it.
struct StoredItem<Content: ItemContent> {
    let item: Item<Content>
    let isDeleted: Bool

    static var columns: SQL {
        """
        id, uuid, account, remoteID, modified, \(pending), \
        \(columnsOf: Content.self), deleted
        """
    }

    static var pending: SQL {
        "EXISTS (SELECT 1 FROM outbox WHERE kind = \(Content.kind) AND item = \(table: Content.kind).id)"
    }

    init(_ row: inout Row) throws {
        item = Item(
            id: try row.next(), uuid: try row.next(), account: try row.next(), remoteID: try row.next(),
            modified: try row.next(), isPending: try row.next(), content: try row.nextContent())
        isDeleted = try row.next()
    }
}

extension Reader {
    /// The item, unless it is deleted or outside `accounts`.
    public func item<Content: ItemContent>(
        _ type: Content.Type, _ id: ItemID, in accounts: [AccountID]
    ) throws -> Item<Content>? {
        try stored(type, where: "id = \(id) AND account IN (\(each: accounts)) AND NOT deleted").first?.item
    }

    public func item<Content: ItemContent>(
        _ type: Content.Type, uuid: String, in accounts: [AccountID]
    ) throws -> Item<Content>? {
        try stored(type, where: "account IN (\(each: accounts)) AND uuid = \(uuid) AND NOT deleted").first?.item
    }

    /// A post's comments, oldest first.
    public func comments(on post: Post) throws -> [Comment] {
        try stored(
            CommentContent.self,
            where: "account = \(post.account) AND post = \(post.uuid) AND NOT deleted ORDER BY date NULLS FIRST, id"
        ).map(\.item)
    }

    /// The comments that wait for a moderator, oldest first.
    public func heldComments(in accounts: [AccountID]) throws -> [Comment] {
        try stored(
            CommentContent.self,
            where: "account IN (\(each: accounts)) AND status = 'held' AND NOT deleted ORDER BY date"
        ).map(\.item)
    }

    func stored<Content: ItemContent>(_ type: Content.Type, where condition: SQL) throws -> [StoredItem<Content>] {
        try database.all(
            "SELECT \(StoredItem<Content>.columns) FROM \(table: Content.kind) WHERE \(condition)", StoredItem.init)
    }

    func stored<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws -> StoredItem<Content> {
        guard let stored = try stored(type, where: "id = \(id)").first else {
            throw StoreError.noSuchItem(Content.kind, id)
        }
        return stored
    }
}
