import FoundationEssentials
import PosternModel
import PosternStore

/// Fetches the feeds that are due, many at once. What has arrived is stored while the rest is on its way.
struct FeedPull: Sendable {
    private struct Outcome: Sendable {
        let feed: Feed
        let result: Result<FeedReply, FeedFailure>

        var articleCount: Int { (try? result.get())?.contents?.count ?? 0 }
    }

    private enum Event: Sendable {
        case fetched(Outcome)
        case stored(feeds: Int, articles: Int)
    }

    /// No fetch starts while this many articles wait to be stored. That bounds the memory, and the time for which a
    /// write holds up the person's own.
    private static let backlogLimit: Int = 1000

    let store: Store
    let account: AccountID
    let source: any FeedSource
    let zone: Zone
    let progress: @Sendable (SyncProgress) -> Void

    /// - Parameter isAsked: Whether the person asked for this sync, so that feeds which are resting are fetched too.
    /// - Returns: How many articles are new or changed.
    func perform(isAsked: Bool) async throws -> Int {
        let due = try await store.write { try dueFeeds(isAsked: isAsked, in: $0) }
        var queue = HostQueue(due, host: \.url.origin.name)
        var backlog: [Outcome] = []
        var isStoring = false
        var storedFeeds = 0
        var storedArticles = 0
        try await withThrowingTaskGroup(of: Event.self) { group in
            while true {
                try Task.checkCancellation()
                if !isStoring, !backlog.isEmpty {
                    group.addTask { [backlog] in try await keep(backlog) }
                    backlog = []
                    isStoring = true
                }
                while backlog.lazy.map(\.articleCount).reduce(0, +) < Self.backlogLimit, let feed = queue.start() {
                    group.addTask { try await fetch(feed) }
                }
                switch try await group.next() {
                case .fetched(let outcome):
                    let host = outcome.feed.url.origin.name
                    queue.finish(on: host)
                    backlog.append(outcome)
                    if case .failure(let failure) = outcome.result, failure.hostPause != nil {
                        backlog += queue.withdraw(from: host).map { Outcome(feed: $0, result: outcome.result) }
                    }
                case .stored(let feeds, let articles):
                    isStoring = false
                    storedFeeds += feeds
                    storedArticles += articles
                    progress(.fetchingFeeds(done: storedFeeds, total: due.count))
                case nil:
                    return
                }
            }
        }
        return storedArticles
    }

    /// The active feeds whose last fetch failed.
    ///
    /// - Throws: If that is all of them.
    func failingFeeds() async throws -> [Feed] {
        let feeds = try await store.readInBackground { try $0.feeds.followed(in: [account]) }.filter(\.isActive)
        let failing = feeds.filter { $0.state.problem != nil }
        guard failing.count == feeds.count, let first = failing.first, let problem = first.state.problem else {
            return failing
        }
        if failing.allSatisfy({ $0.state.problem?.kind == .offline }) {
            let server = failing.count == 1 ? first.url.origin.name : "Every feed"
            throw ServerError.unreachable(server: server, reason: "no connection came about")
        }
        throw SyncError.everyFeedFails(count: failing.count, first: "“\(first.title)”: \(problem)")
    }

    /// A host's pause binds even a person who asks, and is noted on each of its feeds.
    private func dueFeeds(isAsked: Bool, in transaction: Transaction) throws -> [Feed] {
        let now = transaction.now
        let pauses = try transaction.reader.feeds.hostPauses()
        return try transaction.reader.feeds.followed(in: [account]).filter { feed in
            guard feed.isActive, isAsked || feed.state.isDue(at: now) else { return false }
            let host = feed.url.origin.name
            guard let problem = FeedProblem(waitingFor: host, until: pauses[host], at: now) else { return true }
            try transaction.feeds.change(feed.id) { $0.state.note(problem, at: now) }
            return false
        }
    }

    private func fetch(_ feed: Feed) async throws -> Event {
        do {
            return .fetched(Outcome(feed: feed, result: .success(try await source.fetch(feed))))
        } catch let failure as FeedFailure {
            return .fetched(Outcome(feed: feed, result: .failure(failure)))
        }
    }

    private func keep(_ outcomes: [Outcome]) async throws -> Event {
        try await store.write { transaction in
            var incoming = IncomingArticles(in: account, transaction: transaction)
            for outcome in outcomes {
                switch outcome.result {
                case .success(let reply): try incoming.receive(reply, for: outcome.feed)
                case .failure(let failure): try incoming.receive(failure, for: outcome.feed)
                }
            }
            return .stored(feeds: outcomes.count, articles: try incoming.finish(zone: zone))
        }
    }
}
