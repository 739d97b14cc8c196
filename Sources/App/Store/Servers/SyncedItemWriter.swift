import PosternModel

/// Keeps what a sync has decided about an item. Unlike an edit, none of this queues anything by itself.
public struct SyncedItemWriter {
    let transaction: Transaction

    private var database: Database { transaction.database }

    /// Adds an item that came from the account's server.
    @discardableResult
    public func add<Content: ItemContent>(
        _ content: Content, uuid: String, from remote: RemoteItem<Content>, to account: AccountID
    ) throws -> ItemID {
        let id = try transaction.withOrigin(.sync) {
            try transaction.itemTables.insert(content, account: account, uuid: uuid)
        }
        try link(id, to: remote, in: account)
        return id
    }

    /// Reads an item's state, and stores the one that `decide` returns with its outbox entry and its conflicts.
    ///
    /// - Parameter decide: Returns nil to leave the item as it is.
    /// - Returns: Whether it returned a state.
    @discardableResult
    public func update<Content: ItemContent>(
        _ current: StoredItem<Content>, _ decide: (ItemSyncState<Content>) -> ItemSyncState<Content>?
    ) throws -> Bool {
        let item = current.item
        let old = try transaction.reader.syncedItems.state(of: current)
        guard let new = decide(old) else { return false }
        try transaction.withOrigin(.sync) {
            try transaction.itemTables.update(current, to: new.content, isDeleted: new.isDeleted)
        }
        if new.conflicts != old.conflicts || (new.isDeleted != old.isDeleted && !new.conflicts.isEmpty) {
            try transaction.conflicts.set(new.conflicts, of: item, isDeleted: new.isDeleted)
        }
        if new.isPending {
            try transaction.outbox.store(new.outbox, of: item.id, in: item.account)
        } else {
            try transaction.outbox.removeEntry(of: item)
        }
        return true
    }

    /// Records where and in which version the server has an item, and whether it may be changed.
    public func link<Content: ItemContent>(_ id: ItemID, to remote: RemoteItem<Content>, in account: AccountID) throws {
        let kind = Content.kind
        try database.run(
            """
            UPDATE \(table: kind)
            SET remoteID = \(remote.id), version = \(remote.version), original = \(remote.original)
            WHERE id = \(id)
                AND (remoteID, version, original) IS NOT (\(remote.id), \(remote.version), \(remote.original))
            """)
        try database.run(
            remote.isReadOnly
                ? "INSERT OR IGNORE INTO readOnlyItems VALUES (\(only: kind), \(id), \(account))"
                : "DELETE FROM readOnlyItems WHERE kind = \(only: kind) AND item = \(id)")
    }

    /// Forgets the id that the server had for an item.
    public func unlink<Content: ItemContent>(_ item: Item<Content>) throws {
        try database.run("UPDATE \(table: Content.kind) SET remoteID = NULL, version = NULL WHERE id = \(item.id)")
    }
}
