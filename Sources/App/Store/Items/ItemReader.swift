import PosternModel

/// Whole items, with their bodies.
public struct ItemReader {
    let database: Database

    /// The item, unless it is deleted or outside `accounts`.
    public func item<Content: ItemContent>(
        _ type: Content.Type, _ id: ItemID, in accounts: [AccountID]
    ) throws -> Item<Content>? {
        try items(type, where: "id = \(id) AND account IN (\(each: accounts)) AND NOT deleted").first
    }

    public func item<Content: ItemContent>(
        _ type: Content.Type, uuid: String, in accounts: [AccountID]
    ) throws -> Item<Content>? {
        try items(type, where: "account IN (\(each: accounts)) AND uuid = \(uuid) AND NOT deleted").first
    }

    /// The id of the item that has this UUID.
    public func id(
        of kind: ItemKind, uuid: String?, in account: AccountID, includingDeleted: Bool = false
    ) throws -> ItemID? {
        let condition: SQL = includingDeleted ? "TRUE" : "NOT deleted"
        return try database.value(
            "SELECT id FROM \(table: kind) WHERE account = \(account) AND uuid = \(uuid) AND \(condition)")
    }

    /// A post's comments, oldest first.
    public func comments(on post: Post) throws -> [Comment] {
        try items(
            CommentContent.self,
            where: "account = \(post.account) AND post = \(post.uuid) AND NOT deleted ORDER BY date NULLS FIRST, id")
    }

    /// The comments that are new or wait for a moderator, newest first.
    public func inbox(in accounts: [AccountID], limit: Int) throws -> [Comment] {
        var condition: SQL = "account IN (\(each: accounts)) AND "
        condition.appendLiteral(Schema.isInInbox("comments"))
        return try items(
            CommentContent.self, where: "\(condition) AND NOT deleted ORDER BY date DESC, id DESC LIMIT \(limit)")
    }

    /// The to-dos directly beneath this one, in their order.
    public func subtasks(of todo: Todo) throws -> [Todo] {
        try items(
            TodoContent.self, where: "\(OutlineNode.isChild(of: todo.id)) ORDER BY \(OutlineNode.position), +id")
    }

    /// The to-dos in any account that were made from a post and do not have its address.
    public func todosWithoutLink(toPost uuid: String) throws -> [Todo] {
        try items(TodoContent.self, where: "post = \(uuid) AND link IS NULL AND NOT deleted")
    }

    /// Hands over every item of some accounts in the order they were added, each with its original text.
    public func forEach<Content: ItemContent>(
        _ type: Content.Type, in accounts: [AccountID], _ body: (Item<Content>, _ original: String?) throws -> Void
    ) throws {
        try database.forEach(
            """
            SELECT original, \(StoredItem<Content>.columns()) FROM \(table: Content.kind)
            WHERE +account IN (\(each: accounts)) AND NOT deleted ORDER BY id
            """
        ) { row in
            let original: String? = try row.next()
            try body(StoredItem<Content>(&row).item, original)
        }
    }

    /// The item, deleted or not.
    public func stored<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws -> StoredItem<Content> {
        try stored(type, id, includingBody: true)
    }

    /// The item, deleted or not.
    public func stored<Content: ItemContent>(
        _ type: Content.Type, uuid: String, in account: AccountID
    ) throws -> StoredItem<Content>? {
        try stored(type, where: "account = \(account) AND uuid = \(uuid)").first
    }

    func stored<Content: ItemContent>(
        _ type: Content.Type, _ id: ItemID, includingBody: Bool
    ) throws -> StoredItem<Content> {
        guard let stored = try stored(type, where: "id = \(id)", includingBody: includingBody).first else {
            throw StoreError.noSuchItem(Content.kind, id)
        }
        return stored
    }

    func stored<Content: ItemContent>(
        _ type: Content.Type, where condition: SQL, includingBody: Bool = true
    ) throws -> [StoredItem<Content>] {
        let columns = StoredItem<Content>.columns(includingBody: includingBody)
        return try database.all("SELECT \(columns) FROM \(table: Content.kind) WHERE \(condition)") {
            try StoredItem(&$0, includesBody: includingBody)
        }
    }

    private func items<Content: ItemContent>(_ type: Content.Type, where condition: SQL) throws -> [Item<Content>] {
        try stored(type, where: condition).map(\.item)
    }
}
