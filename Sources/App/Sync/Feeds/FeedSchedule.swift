import FoundationEssentials
import PosternModel

/// When a feed is asked for next.
extension FeedState {
    /// Starting Postern again and again does not ask again and again.
    private static let shortestRest: Duration = .seconds(120)
    /// Some servers claim a month for a feed that changes daily.
    private static let longestRest: Duration = .seconds(6 * 3600)
    private static let firstBackoff: Duration = .seconds(15 * 60)

    /// A time further off than any rest can only come of a clock that was set back.
    func isDue(at now: Date) -> Bool {
        guard let nextFetch else { return true }
        return nextFetch <= now || nextFetch > now + Self.longestRest / .seconds(1)
    }

    mutating func note(_ reply: FeedReply, at now: Date) {
        // A reply that says "unchanged" need not repeat them.
        let isWhole = reply.contents != nil
        entityTag = reply.entityTag ?? (isWhole ? nil : entityTag)
        lastModified = reply.lastModified ?? (isWhole ? nil : lastModified)
        fetched = now
        failures = 0
        problem = nil
        rest(for: max(reply.lifetime ?? .zero, Self.shortestRest), from: now)
    }

    mutating func note(_ problem: FeedProblem, at now: Date) {
        self.problem = problem
        // With no network the host has had no request, and a busy host names its own time.
        guard problem.kind != .offline, problem.kind != .busy else {
            nextFetch = nil
            return
        }
        rest(for: Self.firstBackoff * (1 << min(failures, 8)), from: now)
        failures += 1
    }

    private mutating func rest(for duration: Duration, from now: Date) {
        nextFetch = now + min(duration, Self.longestRest) / .seconds(1)
    }
}

extension FeedProblem {
    /// What keeps every feed of a host waiting, if its pause has not ended. None is granted more than a day.
    public init?(waitingFor host: String, until time: Date?, at now: Date) {
        guard let seconds = time.map({ $0.wholeSeconds - now.wholeSeconds }), (1...Day.seconds).contains(seconds) else {
            return nil
        }
        self.init(.busy, "\(host) has asked for a pause, and is left alone until \(time?.iso ?? "").")
    }
}
