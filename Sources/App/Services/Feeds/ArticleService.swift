import FoundationEssentials
import PosternModel
import PosternPresentation
import PosternStore
import PosternSync

/// What is done with articles and with no other posts.
@MainActor
public struct ArticleService {
    /// Articles are pruned in batches of this size, so that other writes need not wait long.
    private nonisolated static let pruningStep: Int = 500

    let store: ObservedStore
    let backends: AccountBackends
    let clock: any WallClock

    /// Fetches the article's page, and keeps its text in the place of the feed's.
    ///
    /// - Returns: False if the page says no more than the feed did.
    public func fetchFullText(of post: Post) async throws -> Bool {
        let feed = try await store.query { reader in try post.feed.flatMap(reader.feeds.feed(uuid:)) }.fetch()
        guard let feed else { throw FeedServiceError.notAnArticle }
        guard let link = post.link, let host = HTTPURL(link)?.origin.name else { throw FeedServiceError.noLink }
        let source = try backends.feedSource()
        let html = try await store.respectingRetryAfter(of: host, at: clock.now) {
            try await source.fullText(at: link, in: feed)
        }
        return try await store.write { try $0.receive(fullText: html, of: post.id, in: post.account) }
    }

    /// Removes for good the articles that are read or muted, older than `days`, and have neither a star nor a to-do.
    ///
    /// - Parameter days: 0 keeps them all.
    /// - Returns: How many were removed.
    @discardableResult
    public func prune(olderThanDays days: Int) async throws -> Int {
        guard days > 0 else { return 0 }
        let time = clock.now - Double(min(days, 36_500) * Day.seconds)
        let due = try await store.base.readInBackground { reader in
            try reader.feeds.all(in: reader.accounts.all().map(\.id)).filter {
                try !reader.articles.removable(in: $0, readAndBefore: time, limit: 1).isEmpty
            }
        }
        var total = 0
        for feed in due {
            while case let count = try await prune(feed, before: time), count > 0 { total += count }
        }
        return total
    }

    private func prune(_ feed: Feed, before time: Date) async throws -> Int {
        try await store.write { transaction in
            let ids = try transaction.reader.articles.removable(in: feed, readAndBefore: time, limit: Self.pruningStep)
            if !ids.isEmpty { try transaction.articles.prune(ids, from: feed) }
            return ids.count
        }
    }
}
