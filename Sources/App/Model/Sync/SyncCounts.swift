import FoundationEssentials

/// How many sync issues there are in each state.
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

    public var total: Int { waiting + conflicts + undecided + notStored + unreadable }
}
