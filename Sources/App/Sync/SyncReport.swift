import FoundationEssentials
import PosternModel
import PosternStore

/// What one sync of one account did, and what it left.
public struct SyncReport: Hashable, Sendable {
    /// Items whose change the server took.
    public var sent: [ItemKind: Int] = [:]
    /// Items that are new or changed.
    public var received: [ItemKind: Int] = [:]
    /// Items that the server no longer has, and that have gone to the trash since the last sync that came to its end.
    public var removed: [ItemKind: Int] = [:]
    /// How many items the server has put back to an earlier version, since then.
    public var reverted: Int = 0
    /// What is amiss in the items that were received, a sentence each.
    public var warnings: [String] = []
    /// How many seconds this computer's clock is ahead of the server's, where that matters.
    public var clockLead: TimeInterval = 0
    /// The feeds that could not be fetched.
    public var failingFeeds: [Feed] = []
    /// The account's state afterwards, with the time at which to try again.
    public var counts: SyncCounts = SyncCounts()

    /// What keeps edits from the server, and what to do about it; nil when nothing does.
    public var problem: String? { counts.problem }

    /// What the person should know, though nothing on this computer can change it.
    public var notices: [String] {
        [
            (
                counts.notStored,
                "The server does not store changes; \(counts.notStored.counting("change")) kept on this computer only."
            ),
            (
                counts.unreadable,
                "\(counts.unreadable.counting("item")) on the server cannot be read. Run `postern conflicts` to see why."
            ),
            (
                reverted,
                "The server has gone back to an earlier version of \(reverted.counting("item")), as after a restore "
                    + "from a backup. The newer text is in the history; see `postern posts history`."
            ),
        ].filter { $0.0 > 0 }.map(\.1) + [clockNotice].compactMap { $0 } + feedNotices + warnings
    }

    private var feedNotices: [String] {
        let named = failingFeeds.prefix(10).map { "“\($0.title)”: \($0.state.problem?.description ?? "")" }
        let rest = failingFeeds.count - named.count
        return named + (rest > 0 ? ["And \(rest.counting("other feed")). Run `postern feeds` to see why."] : [])
    }

    private var clockNotice: String? {
        let minutes = Int((abs(clockLead) / 60).rounded())
        guard minutes >= 5 else { return nil }
        let span = minutes < 90 ? minutes.counting("minute") : ((minutes + 30) / 60).counting("hour")
        return "This computer's clock is \(span) \(clockLead > 0 ? "ahead of" : "behind") the server's. "
            + "Scheduled posts go by the server's."
    }
}

/// How far a sync has come.
public enum SyncProgress: Hashable, Sendable {
    /// Another process is syncing the same account.
    case waitingForTurn
    case sending(ItemKind, done: Int, total: Int)
    case uploading(name: String, percent: Int)
    /// `count` items of the kind have arrived so far, and are in the store.
    case receiving(ItemKind, count: Int)
    case fetchingFeeds(done: Int, total: Int)
}

extension SyncCounts {
    /// What keeps edits from the server, and what to do about it; nil when nothing does.
    public var problem: String? {
        let parts = [
            (conflicts, conflicts.counting("conflict")),
            (undecided, "\(undecided.counting("change")) refused or needing a decision"),
            (waiting, "\(waiting.counting("change")) still waiting"),
        ].filter { $0.0 > 0 }.map(\.1)
        return parts.isEmpty ? nil : parts.joined(separator: ", ") + ". Run `postern conflicts` to see why."
    }
}
