import PosternModel

extension Reader {
    /// Hands over every item of some accounts in the order they came, one at a time, each with its original text.
    public func forEachItem<Content: ItemContent>(
        _ type: Content.Type, in accounts: [AccountID], _ body: (Item<Content>, _ original: String?) throws -> Void
    ) throws {
        try database.forEach(
            """
            SELECT original, \(StoredItem<Content>.columns) FROM \(table: Content.kind)
            WHERE +account IN (\(each: accounts)) AND NOT deleted ORDER BY id
            """
        ) { row in
            let original: String? = try row.next()
            try body(StoredItem<Content>(&row).item, original)
        }
    }

    /// The id of the item that has this UUID, unless it is deleted.
    public func id(of kind: ItemKind, uuid: String?, in account: AccountID) throws -> ItemID? {
        try database.value(
            "SELECT id FROM \(table: kind) WHERE account = \(account) AND uuid = \(uuid) AND NOT deleted")
    }
}
