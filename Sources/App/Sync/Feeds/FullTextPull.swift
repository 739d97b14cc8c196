import FoundationEssentials
import PosternModel
import PosternStore

/// Fetches the pages of new articles, for the feeds that are set to have their full text.
struct FullTextPull: Sendable {
    private struct Page: Sendable {
        let article: ItemID
        let link: String
        let host: String
        let feed: Feed
    }

    /// The older articles of a feed get their turn in later syncs.
    private static let pagesPerFeed: Int = 20

    let store: Store
    let account: AccountID
    let source: any FeedSource

    func perform() async throws {
        var queue = HostQueue(try await store.write(wantedPages), host: \.host)
        try await withThrowingTaskGroup(of: (host: String, skipsHost: Bool).self) { group in
            while true {
                while let page = queue.start() {
                    group.addTask { (page.host, try await !fetch(page)) }
                }
                guard let (host, skipsHost) = try await group.next() else { return }
                queue.finish(on: host)
                if skipsHost { _ = queue.withdraw(from: host) }
            }
        }
    }

    @Sendable
    private func wantedPages(in transaction: Transaction) throws -> [Page] {
        let reader = transaction.reader
        let pauses = try reader.feeds.hostPauses()
        let feeds = try reader.feeds.fetchingFullText(in: account).filter(\.isActive)
        return try feeds.flatMap { feed in
            try reader.articles.awaitingFullText(in: feed, limit: Self.pagesPerFeed).compactMap { id, link in
                guard let host = HTTPURL(link)?.origin.name,
                    FeedProblem(waitingFor: host, until: pauses[host], at: transaction.now) == nil
                else { return nil }
                return Page(article: id, link: link, host: host, feed: feed)
            }
        }
    }

    /// - Returns: False if the host should get no more requests in this sync. The page is then tried in the next.
    private func fetch(_ page: Page) async throws -> Bool {
        var html: String?
        do {
            html = try await source.fullText(at: page.link, in: page.feed)
        } catch let failure as FeedFailure {
            try await store.write { try $0.note(failure, from: page.host) }
            if [.offline, .slow, .busy].contains(failure.problem.kind) { return false }
        }
        try await store.write { [html] in _ = try $0.receive(fullText: html, of: page.article, in: account) }
        return true
    }
}
