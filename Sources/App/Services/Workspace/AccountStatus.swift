import FoundationEssentials
import PosternModel
import PosternPresentation
import PosternStore

/// An account with its totals. Those of an account that is logged out are hidden, and so are zero.
public struct AccountStatus: Equatable, Sendable {
    public let account: Account
    public private(set) var counts: Counts = Counts()
    public private(set) var syncCounts: SyncCounts = SyncCounts()
    /// How many items have an edit that has not reached the server, for whatever reason.
    public private(set) var unsentEdits: Int = 0
    /// How many items syncs have put in the trash since the person last looked there.
    public private(set) var unseenRemovals: Int = 0
    /// Those of them that went in a way that suggests a mishap.
    public private(set) var notableRemovals: Int = 0
    /// When the next to-do that is due at a time of day becomes overdue.
    private(set) var nextOverdue: Date?

    static func all(in reader: Reader, clock: any WallClock) throws -> [AccountStatus] {
        try reader.accounts.all().map { account in
            var status = AccountStatus(account: account)
            guard account.isLoggedIn else { return status }
            status.counts = try reader.summaries.counts(in: [account.id])
            status.counts.laterTodos = try reader.outline.laterCount(in: [account.id], now: clock.now, zone: clock.zone)
            status.nextOverdue = try reader.outline.nextOverdue(in: account.id, now: clock.now, zone: clock.zone)
            status.syncCounts = try reader.syncIssues.counts(in: [account.id])
            status.unsentEdits = try reader.outbox.count(in: [account.id])
            for removal in try reader.trash.unseenRemovals(in: account.id) {
                status.unseenRemovals += removal.count
                if removal.count >= fewestNotable(of: removal.kind) { status.notableRemovals += removal.count }
            }
            return status
        }
    }

    /// To-dos and comments are deleted elsewhere every day, but a post seldom is.
    private static func fewestNotable(of kind: ItemKind) -> Int {
        switch kind {
        case .post: 1
        case .todo, .comment: 5
        }
    }
}

extension Counts {
    static func + (left: Counts, right: Counts) -> Counts {
        var sum = left
        sum.posts += right.posts
        sum.unreadPosts += right.unreadPosts
        sum.todos += right.todos
        sum.openTodos += right.openTodos
        sum.laterTodos += right.laterTodos
        return sum
    }
}

extension SyncCounts {
    static func + (left: SyncCounts, right: SyncCounts) -> SyncCounts {
        var sum = left
        sum.waiting += right.waiting
        sum.conflicts += right.conflicts
        sum.undecided += right.undecided
        sum.notStored += right.notStored
        sum.unreadable += right.unreadable
        sum.retryAt = [left.retryAt, right.retryAt].compactMap { $0 }.min()
        return sum
    }
}
