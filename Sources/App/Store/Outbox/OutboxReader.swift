import FoundationEssentials
import PosternModel

/// The edits that have not reached their servers.
public struct OutboxReader {
    /// A condition on `outbox`: the item has no conflict for the person to resolve.
    static let hasNoConflict: SQL = """
        NOT EXISTS (SELECT 1 FROM conflicts WHERE kind = outbox.kind AND item = outbox.item AND NOT dormant)
        """
    private static let isWaiting: SQL = "state = 'waiting' AND \(hasNoConflict)"

    let database: Database

    /// How many items have an edit that has not reached their server, for whatever reason.
    public func count(in accounts: [AccountID]) throws -> Int {
        try database.value("SELECT sum(queued) FROM syncStates WHERE account IN (\(each: accounts))") ?? 0
    }

    /// How many of the account's items its server lacks, or lacks the latest edit of.
    public func localOnlyCount(in account: AccountID) throws -> Int {
        try ItemKind.allCases.reduce(0) { total, kind in
            try total
                + database.count(
                    """
                    \(table: kind) WHERE account = \(account) AND NOT deleted
                        AND (remoteID IS NULL OR id IN (SELECT item FROM outbox WHERE kind = \(only: kind)))
                    """)
        }
    }

    /// The items that wait for nothing but their turn, oldest first.
    public func readyItems(of kind: ItemKind, in account: AccountID, at now: Date) throws -> [ItemID] {
        try database.all(
            "SELECT item FROM outbox WHERE account = \(account) AND kind = \(only: kind) AND \(isReady(at: now)) ORDER BY id"
        ) { try $0.next() }
    }

    public func isReady(_ kind: ItemKind, _ id: ItemID, at now: Date) throws -> Bool {
        try database.exists("outbox WHERE kind = \(only: kind) AND item = \(id) AND \(isReady(at: now))")
    }

    /// Whether any item failed in a way that a later sync may not.
    public func hasPostponedItems(in account: AccountID) throws -> Bool {
        try database.exists("outbox WHERE account = \(account) AND \(Self.isWaiting) AND reason IS NOT NULL")
    }

    /// Whether the item is waiting to be created on its server, or for the second request of its creation.
    public func awaitsCreation(_ kind: ItemKind, uuid: String, in account: AccountID) throws -> Bool {
        try database.exists(
            """
            outbox WHERE kind = \(only: kind) AND (NOT onServer OR unfinished)
                AND item = (SELECT id FROM \(table: kind) WHERE account = \(account) AND uuid = \(uuid))
            """)
    }

    /// The stored entry, or else the one that is implied: with no edit waiting, the item is what the server has.
    public func entry<Content: ItemContent>(of current: StoredItem<Content>) throws -> OutboxEntry<Content> {
        let item = current.item
        if item.isPending, let entry = try storedEntry(Content.self, item.id) { return entry }
        let isOnServer = item.remoteID != nil && !current.isDeleted
        return OutboxEntry(serverCopy: isOnServer ? item.content : nil)
    }

    private func storedEntry<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws -> OutboxEntry<Content>? {
        try database.first(
            """
            SELECT base, onServer, unfinished, attempt, state, reason, notBefore FROM outbox
            WHERE kind = \(only: Content.kind) AND item = \(id)
            """
        ) { row in
            let base = try row.next(JSONColumn<ItemRecord>?.self)
            var entry = OutboxEntry(serverCopy: base.map { Content().applying($0.value) })
            entry.isOnServer = try row.next()
            entry.isUnfinished = try row.next()
            entry.attempt = try row.next(JSONColumn<SendAttempt>?.self)?.value
            entry.state = try row.next()
            entry.reason = try row.next()
            entry.notBefore = try row.next()
            return entry
        }
    }

    private func isReady(at now: Date) -> SQL { "\(Self.isWaiting) AND coalesce(notBefore, 0) <= \(now)" }
}
