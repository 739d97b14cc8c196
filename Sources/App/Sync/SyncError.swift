import PosternModel

/// Why a sync did not start.
public enum SyncError: Error, Hashable, CustomStringConvertible {
    case alreadyRunning(account: String)
    /// The server sent Retry-After, and that time has not come.
    case askedToWait(account: String, seconds: Int)

    public var description: String {
        switch self {
        case .alreadyRunning(let account):
            "Another Postern is syncing \(account) and has not finished. Try again later, or resume it if it is stopped."
        case .askedToWait(let account, let seconds):
            "The server of \(account) asked for a pause. Try again in "
                + (seconds < 120 ? seconds.counting("second") : ((seconds + 59) / 60).counting("minute")) + "."
        }
    }
}
