import PosternModel

/// What is remembered of an account's server, besides its items.
public struct ServerStateReader {
    let database: Database

    /// The lists of to-dos on the server, by name.
    public func lists(in account: AccountID) throws -> [RemoteList] {
        try database.all("SELECT name, readOnly FROM remoteLists WHERE account = \(account) ORDER BY name") {
            RemoteList(name: try $0.next(), isReadOnly: try $0.next())
        }
    }

    /// What the last whole pull left for the next.
    public func cursors(of kind: ItemKind, in account: AccountID) throws -> [String: String] {
        try database.value(
            "SELECT cursors FROM cursors WHERE account = \(account) AND kind = \(kind)",
            as: JSONColumn<[String: String]>.self)?.value ?? [:]
    }

    public func pause(of account: AccountID) throws -> SyncPause {
        var pause = SyncPause()
        try database.forEach("SELECT failures, retryAt, notBefore FROM syncStates WHERE account = \(account)") {
            pause.failures = try $0.next()
            pause.retryAt = try $0.next()
            pause.notBefore = try $0.next()
        }
        return pause
    }
}
