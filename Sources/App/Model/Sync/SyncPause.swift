import FoundationEssentials

/// When an account's server is next to be tried.
public struct SyncPause: Hashable, Sendable {
    /// How many syncs in a row have left something undone.
    public var failures: Int = 0
    /// When to try again without being asked.
    public var retryAt: Date?
    /// The time before which the server asked to be left alone.
    public var notBefore: Date?

    public init() {}
}
