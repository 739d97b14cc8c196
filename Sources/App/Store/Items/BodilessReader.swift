import PosternModel

/// Items with their bodies left empty, for work that needs only their other fields.
public struct BodilessReader {
    let items: ItemReader

    /// The item, unless it is deleted or outside `accounts`.
    public func item<Content: ItemContent>(
        _ type: Content.Type, _ id: ItemID, in accounts: [AccountID]
    ) throws -> Item<Content>? {
        try first(type, where: "id = \(id) AND account IN (\(each: accounts))")
    }

    public func item<Content: ItemContent>(
        _ type: Content.Type, uuid: String, in accounts: [AccountID]
    ) throws -> Item<Content>? {
        try first(type, where: "account IN (\(each: accounts)) AND uuid = \(uuid)")
    }

    /// The UUIDs of the posts that an open to-do leads back to.
    public func postsWithOpenTodo(in account: AccountID) throws -> Set<String> {
        let uuids: [String] = try items.database.all(
            "SELECT post FROM todos WHERE account = \(account) AND post IS NOT NULL AND NOT completed AND NOT deleted"
        ) { try $0.next() }
        return Set(uuids)
    }

    /// The to-dos directly beneath this one, in the order they were added.
    public func subtaskIDs(of id: ItemID) throws -> [ItemID] {
        try items.database.ids("SELECT id FROM todos WHERE \(OutlineNode.isChild(of: id)) ORDER BY +id")
    }

    /// All the other to-dos beneath these, level by level.
    public func descendantIDs(of ids: [ItemID]) throws -> [ItemID] {
        let family: [ItemID] = try items.database.all(
            """
            WITH RECURSIVE family (id) AS (
                \(json: ids)
                UNION
                SELECT below.id FROM family CROSS JOIN todos AS this ON this.id = family.id
                CROSS JOIN todos AS below ON below.account = this.account AND below.parent = this.uuid
                WHERE NOT below.deleted AND below.tickOf IS NULL)
            SELECT id FROM family
            """
        ) { try $0.next() }
        return Array(family.dropFirst(Set(ids).count))
    }

    private func first<Content: ItemContent>(_ type: Content.Type, where condition: SQL) throws -> Item<Content>? {
        try items.stored(type, where: "\(condition) AND NOT deleted", includingBody: false).first?.item
    }
}
