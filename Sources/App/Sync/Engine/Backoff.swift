import FoundationEssentials
import PosternModel
import PosternStore

extension SyncPause {
    private static let shortest: Duration = .seconds(5)
    private static let longest: Duration = .seconds(900)
    /// No server is granted a longer pause, so a later time can only come of a clock that was set back.
    private static let longestAsked: Int = Day.seconds

    /// The pause after one more failure: twice the last, or what the server asked for if that is longer.
    func lengthened(at now: Date, atLeast asked: Duration?) -> SyncPause {
        let wait = min(Self.shortest * (1 << min(failures, 10)), Self.longest)
        var pause = SyncPause()
        pause.failures = failures + 1
        pause.retryAt = now + max(wait, asked ?? .zero) / .seconds(1)
        return pause
    }

    /// Our own backoff only schedules, so a person may sync at any time. The server's wish binds them too.
    func check(at now: Date, account: String) throws(SyncError) {
        guard let seconds = notBefore.map({ $0.wholeSeconds - now.wholeSeconds }) else { return }
        if (1...Self.longestAsked).contains(seconds) { throw .askedToWait(account: account, seconds: seconds) }
    }
}

/// What the engine makes of each failure.
extension ServerError {
    /// Whether trying again later, with nothing changed, may help.
    var mayPass: Bool {
        switch self {
        case .unreachable, .interrupted, .timedOut, .busy, .notYet, .badReply, .changedMeanwhile: true
        default: false
        }
    }

    public var retryAfter: Duration? {
        switch self {
        case .busy(_, _, let wait), .notYet(_, let wait): wait
        default: nil
        }
    }

    /// Whether the failure says nothing about other items.
    public var concernsOneItem: Bool {
        switch self {
        case .refused, .unsendable, .notYet, .badReply, .changedMeanwhile: true
        case .busy(_, let status, _): ![429, 502, 503, 504].contains(status)
        default: false
        }
    }

    /// Whether the request that failed was turned away before the server could act on it.
    var isUndelivered: Bool {
        switch self {
        case .unreachable, .insecure, .needsPassword, .notYet: true
        case .busy(_, let status, _): status < 500 || status == 503
        default: false
        }
    }

    /// The reason to show when sending the same again cannot help.
    var refusal: String? {
        switch self {
        case .refused, .unsendable: description
        default: nil
        }
    }
}
