import FoundationEssentials
import PosternModel

/// How many items are in each state of `Attention`.
public struct SyncCounts: Hashable, Sendable {
    public var waiting: Int = 0
    public var conflicts: Int = 0
    /// Refused, held or uncertain: they go no further until the person acts.
    public var undecided: Int = 0
    public var notStored: Int = 0
    public var unreadable: Int = 0
    /// When a sync that left something undone should be repeated, with backoff and as the server asked.
    public var retryAt: Date?

    public init() {}
}

extension Reader {
    /// Conflicts first, then what else needs the person, then what merely waits. Its cost grows with their number.
    public func attention(in accounts: [AccountID]) throws -> [Attention] {
        let conflicts = try ItemKind.allCases.flatMap { try self.conflicts(of: $0, in: accounts) }
        let known = Set(conflicts.map(\.id))
        let queued = try ItemKind.allCases.flatMap { try self.queued(of: $0, in: accounts) }
            .filter { !known.contains($0.attention.id) }
        let unreadable = try database.all(
            "SELECT kind, account, remoteID, reason FROM unreadableItems WHERE account IN (\(each: accounts))"
        ) {
            Attention(
                kind: try $0.next(), item: nil, account: try $0.next(), label: try $0.next(), change: .edit,
                state: .unreadable(reason: try $0.next()))
        }
        let (stopped, waiting) = (queued.filter { !$0.isWaiting }, queued.filter(\.isWaiting))
        return conflicts + stopped.map(\.attention) + unreadable + waiting.map(\.attention)
    }

    /// The cost does not grow with the number of items that are synced or merely wait.
    public func syncCounts(in accounts: [AccountID]) throws -> SyncCounts {
        let within: SQL = "account IN (\(each: accounts))"
        let conflicted: SQL = "SELECT DISTINCT kind, item FROM conflicts WHERE \(within) AND NOT dormant"
        func count(_ source: SQL) throws -> Int { try database.value("SELECT count(*) FROM \(source)") ?? 0 }
        func count(in states: [OutboxState]) throws -> Int {
            try count("outbox WHERE \(within) AND state IN (\(each: states)) AND (kind, item) NOT IN (\(conflicted))")
        }

        var counts = SyncCounts()
        counts.conflicts = try count("(\(conflicted))")
        counts.undecided = try count(in: [.refused, .held, .uncertain])
        counts.notStored = try count(in: [.notStored])
        counts.unreadable = try count("unreadableItems WHERE \(within)")
        counts.retryAt = try database.value("SELECT min(retryAt) FROM syncStates WHERE \(within)")
        let blocked = try count("(\(conflicted)) CROSS JOIN outbox USING (kind, item)")
        counts.waiting = try waitingCount(in: accounts) - blocked - counts.undecided - counts.notStored
        return counts
    }

    /// How many items have an edit that has not reached their server, for whatever reason.
    public func waitingCount(in accounts: [AccountID]) throws -> Int {
        try database.value("SELECT sum(queued) FROM syncStates WHERE account IN (\(each: accounts))") ?? 0
    }

    /// How many of the account's items its server lacks, or lacks the latest edit of.
    public func localOnlyCount(in account: AccountID) throws -> Int {
        try ItemKind.allCases.reduce(0) { total, kind in
            let count: Int? = try database.value(
                """
                SELECT count(*) FROM \(table: kind) WHERE account = \(account) AND NOT deleted
                    AND (remoteID IS NULL OR id IN (SELECT item FROM outbox WHERE kind = \(kind)))
                """)
            return total + (count ?? 0)
        }
    }

    private func conflicts(of kind: ItemKind, in accounts: [AccountID]) throws -> [Attention] {
        try database.all(
            """
            SELECT id, account, \(Self.label(of: kind)) FROM \(table: kind)
            WHERE id IN (SELECT item FROM conflicts WHERE kind = \(kind) AND account IN (\(each: accounts)))
            ORDER BY id
            """
        ) { row -> Attention? in
            let id: ItemID = try row.next()
            guard let conflict = try conflict(kind.contentType, id) else { return nil }
            return Attention(
                kind: kind, item: id, account: try row.next(), label: try row.next(),
                change: conflict == .deletedHere ? .deletion : .edit, state: .conflict(conflict))
        }.compactMap { $0 }
    }

    private func queued(of kind: ItemKind, in accounts: [AccountID]) throws -> [(attention: Attention, isWaiting: Bool)]
    {
        try database.all(
            """
            SELECT state, reason, deleted, onServer, item, outbox.account, \(Self.label(of: kind))
            FROM outbox CROSS JOIN \(table: kind) AS items ON items.id = item
            WHERE kind = \(kind) AND outbox.account IN (\(each: accounts)) ORDER BY outbox.id
            """
        ) { row in
            let (stored, reason) = (try row.next(OutboxState.self), try row.next(String?.self))
            let (isDeleted, isOnServer) = (try row.next(Bool.self), try row.next(Bool.self))
            let state: Attention.State =
                switch stored {
                case .waiting: .waiting(reason: reason)
                case .refused: .refused(reason: reason ?? "")
                case .held: .held
                case .uncertain: .uncertain
                case .notStored: .notStored
                }
            let attention = Attention(
                kind: kind, item: try row.next(), account: try row.next(), label: try row.next(),
                change: isDeleted ? .deletion : isOnServer ? .edit : .creation, state: state)
            return (attention, stored == .waiting)
        }
    }

    private static func label(of kind: ItemKind) -> SQL {
        kind == .comment ? "substr(body, 1, 40)" : "substr(title, 1, 500)"
    }
}
