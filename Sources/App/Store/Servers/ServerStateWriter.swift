import PosternModel

/// Keeps what is remembered of an account's server, besides its items.
public struct ServerStateWriter {
    let database: Database

    public func setLists(_ lists: [RemoteList], in account: AccountID) throws {
        try database.run("DELETE FROM remoteLists WHERE account = \(account)")
        for list in lists {
            try database.run("INSERT OR IGNORE INTO remoteLists VALUES (\(account), \(list.name), \(list.isReadOnly))")
        }
    }

    public func setCursors(_ cursors: [String: String], of kind: ItemKind, in account: AccountID) throws {
        try database.run("INSERT OR REPLACE INTO cursors VALUES (\(account), \(kind), \(try JSONColumn(cursors)))")
    }

    public func setPause(_ pause: SyncPause, of account: AccountID) throws {
        try database.run(
            """
            UPDATE syncStates SET failures = \(pause.failures), retryAt = \(pause.retryAt), notBefore = \(pause.notBefore)
            WHERE account = \(account)
            """)
    }

    public func addUnreadable(_ item: UnreadableItem, of kind: ItemKind, in account: AccountID) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO unreadableItems
            VALUES (\(account), \(kind), \(item.id), \(item.version), \(item.reason))
            """)
    }

    public func removeUnreadable(_ kind: ItemKind, remoteID: String, in account: AccountID) throws {
        try database.run(
            "DELETE FROM unreadableItems WHERE account = \(account) AND kind = \(kind) AND remoteID = \(remoteID)")
    }
}
