import PosternModel

/// Why a sync did not start, or brought nothing.
public enum SyncError: Error, Hashable, CustomStringConvertible {
    case alreadyRunning(account: String)
    /// The server sent Retry-After, and that time has not come.
    case askedToWait(account: String, seconds: Int)
    /// `first` says what is wrong with one of them.
    case everyFeedFails(count: Int, first: String)

    public var description: String {
        switch self {
        case .alreadyRunning(let account):
            "Another Postern is syncing \(account) and has not finished. Try again later, or resume it if it is stopped."
        case .everyFeedFails(count: 1, let first):
            first
        case .everyFeedFails(let count, let first):
            "None of the \(count) feeds could be fetched. \(first) Run `postern feeds` to see them all."
        case .askedToWait(let account, let seconds):
            "The server of \(account) asked for a pause. Try again in "
                + (seconds < 120 ? seconds.counting("second") : ((seconds + 59) / 60).counting("minute")) + "."
        }
    }
}
