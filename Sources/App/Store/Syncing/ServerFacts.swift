import FoundationEssentials
import PosternModel

/// When an account's server is next to be tried.
public struct SyncPause: Hashable, Sendable {
    /// How many syncs in a row have left something undone.
    public var failures: Int = 0
    /// When to try again unasked.
    public var retryAt: Date?
    /// The time before which the server asked to be left alone.
    public var notBefore: Date?

    public init() {}
}

/// What is remembered of a server, besides its items.
extension Reader {
    /// The lists of to-dos on the account's server, by name.
    public func lists(in account: AccountID) throws -> [RemoteList] {
        try database.all("SELECT name, readOnly FROM remoteLists WHERE account = \(account) ORDER BY name") {
            RemoteList(name: try $0.next(), isReadOnly: try $0.next())
        }
    }

    /// Whether the store would refuse to delete the item or to change a field that its server holds.
    public func isReadOnly<Content: ItemContent>(_ item: Item<Content>) throws -> Bool {
        try refusal(toChange: item) != nil
    }

    /// Throws the reason for which the item is read-only, if it is.
    public func checkWritable<Content: ItemContent>(_ item: Item<Content>) throws {
        if let refusal = try refusal(toChange: item) { throw refusal }
    }

    private func refusal<Content: ItemContent>(toChange item: Item<Content>) throws -> StoreError? {
        let account = try account(item.account)
        if account.capabilities[Content.kind]?.isWritable == false {
            return .readOnly(account: account.name, kind: Content.kind)
        }
        if let list = try readOnlyList(holding: item.content, in: item.account) { return .readOnlyList(list) }
        return try isMarkedReadOnly(item) ? .readOnlyItem(Content.kind, label: item.content.label) : nil
    }

    /// The version of each item that the account's server is known to have, readable or not, by the server's id.
    public func remoteVersions(of kind: ItemKind, in account: AccountID) throws -> [String: String?] {
        let pairs = try database.all(
            """
            SELECT remoteID, version FROM unreadableItems WHERE account = \(account) AND kind = \(kind)
            UNION ALL
            SELECT remoteID, version FROM \(table: kind) AS items WHERE account = \(account) AND remoteID IS NOT NULL
                AND coalesce((SELECT onServer FROM outbox WHERE kind = \(kind) AND item = items.id), NOT deleted)
            """
        ) { (try $0.next(String.self), try $0.next(String?.self)) }
        return Dictionary(pairs) { first, _ in first }
    }

    public func cursors(of kind: ItemKind, in account: AccountID) throws -> [String: String] {
        try database.value(
            "SELECT cursors FROM cursors WHERE account = \(account) AND kind = \(kind)",
            as: JSONColumn<[String: String]>.self)?.value ?? [:]
    }

    public func pause(of account: AccountID) throws -> SyncPause {
        var pause = SyncPause()
        try database.forEach("SELECT failures, retryAt, notBefore FROM syncStates WHERE account = \(account)") {
            (pause.failures, pause.retryAt, pause.notBefore) = (try $0.next(), try $0.next(), try $0.next())
        }
        return pause
    }

    func isMarkedReadOnly<Content: ItemContent>(_ item: Item<Content>) throws -> Bool {
        try database.value("SELECT 1 FROM readOnlyItems WHERE kind = \(Content.kind) AND item = \(item.id)") ?? false
    }

    func readOnlyList<Content: ItemContent>(holding content: Content, in account: AccountID) throws -> String? {
        guard let name = Content.fields.first(where: { $0.name == .list })?.value(content) else { return nil }
        return try database.value(
            "SELECT name FROM remoteLists WHERE account = \(account) AND name = \(name) AND readOnly")
    }
}

extension Transaction {
    public func receive(_ author: Author, in account: AccountID) throws {
        try database.run(
            """
            INSERT INTO authors (account, id, name, username, email)
            VALUES (\(account), \(author.id), \(author.name), \(author.username), \(author.email))
            ON CONFLICT DO UPDATE SET name = excluded.name, username = excluded.username, email = excluded.email
            """)
    }

    public func receive(_ item: UnreadableItem, of kind: ItemKind, in account: AccountID) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO unreadableItems
            VALUES (\(account), \(kind), \(item.id), \(item.version), \(item.reason))
            """)
    }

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

    func forgetUnreadable(_ kind: ItemKind, remoteID: String, in account: AccountID) throws {
        try database.run(
            "DELETE FROM unreadableItems WHERE account = \(account) AND kind = \(kind) AND remoteID = \(remoteID)")
    }
}
