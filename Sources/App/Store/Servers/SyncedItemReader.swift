import PosternModel

/// How the items here correspond to those on a server.
public struct SyncedItemReader {
    let database: Database

    /// The item, deleted or not, that has this id on the account's server.
    public func stored<Content: ItemContent>(
        _ type: Content.Type, remoteID: String, in account: AccountID
    ) throws -> StoredItem<Content>? {
        try ItemReader(database: database)
            .stored(type, where: "account = \(account) AND remoteID = \(remoteID) LIMIT 1").first
    }

    public func state<Content: ItemContent>(of current: StoredItem<Content>) throws -> ItemSyncState<Content> {
        ItemSyncState(
            content: current.item.content, isDeleted: current.isDeleted, isPending: current.item.isPending,
            outbox: try OutboxReader(database: database).entry(of: current),
            conflicts: try ConflictReader(database: database).conflicts(of: current.item))
    }

    public func remoteID(of kind: ItemKind, uuid: String, in account: AccountID) throws -> String? {
        try database.value("SELECT remoteID FROM \(table: kind) WHERE account = \(account) AND uuid = \(uuid)")
    }

    public func uuid(of kind: ItemKind, remoteID: String, in account: AccountID) throws -> String? {
        try database.value("SELECT uuid FROM \(table: kind) WHERE account = \(account) AND remoteID = \(remoteID)")
    }

    /// The server's stamp on its copy of the item, at the last sync.
    public func version<Content: ItemContent>(of item: Item<Content>) throws -> String? {
        try database.value("SELECT version FROM \(table: Content.kind) WHERE id = \(item.id)")
    }

    /// The text that the item was imported from, or last had on a server.
    public func original<Content: ItemContent>(of item: Item<Content>) throws -> String? {
        try database.value("SELECT original FROM \(table: Content.kind) WHERE id = \(item.id)")
    }

    public func hasOriginal<Content: ItemContent>(_ original: String, _ item: Item<Content>) throws -> Bool {
        try database.exists("\(table: Content.kind) WHERE id = \(item.id) AND original = \(original)")
    }

    /// The version of each item that the account's server is known to have, readable or not, by the server's id.
    public func versions(of kind: ItemKind, in account: AccountID) throws -> [String: String?] {
        // A server's trash hides a post's comments with it. They are not lost, so they are not asked about meanwhile.
        let isNotHidden: SQL = """
            post NOT IN (SELECT uuid FROM trash CROSS JOIN posts ON posts.id = trash.item WHERE kind = \(ItemKind.post)
                AND trash.account = \(account) AND reason <> \(TrashReason.sync) AND posts.remoteID IS NOT NULL)
            """
        let pairs = try database.all(
            """
            SELECT remoteID, version FROM unreadableItems WHERE account = \(account) AND kind = \(kind)
            UNION ALL
            SELECT remoteID, version FROM \(table: kind) AS items WHERE account = \(account) AND remoteID IS NOT NULL
                AND coalesce((SELECT onServer FROM outbox WHERE kind = \(only: kind) AND item = items.id), NOT deleted)
                AND \(kind == .comment ? isNotHidden : "TRUE")
            """
        ) { (try $0.next(String.self), try $0.next(String?.self)) }
        return Dictionary(pairs) { first, _ in first }
    }
}
