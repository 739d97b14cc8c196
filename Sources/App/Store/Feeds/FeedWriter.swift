import FoundationEssentials
import PosternModel

public struct FeedWriter {
    let transaction: Transaction

    private var database: Database { transaction.database }

    public func add(_ settings: FeedSettings, uuid: String, to account: AccountID) throws -> Feed {
        try database.run("INSERT INTO feeds (account, uuid, url) VALUES (\(account), \(uuid), \(settings.url))")
        let feed = Feed(id: database.lastRowID, uuid: uuid, settings: settings)
        try save(feed)
        return feed
    }

    /// Edits a feed as it is now.
    ///
    /// - Returns: Nil if it has been removed.
    @discardableResult
    public func change(_ id: Int, _ edit: (inout Feed) throws -> Void) throws -> Feed? {
        guard let old = try transaction.reader.feeds.feed(id: id) else { return nil }
        var feed = old
        try edit(&feed)
        if feed != old { try save(feed) }
        if feed.settings.folder != old.settings.folder {
            try database.run("UPDATE posts SET folder = \(feed.settings.folder) WHERE \(ArticleReader.isIn(feed))")
        }
        return feed
    }

    /// Its articles must have been removed.
    public func remove(_ feed: Feed) throws { try database.run("DELETE FROM feeds WHERE id = \(feed.id)") }

    public func pause(host: String, until time: Date) throws {
        try database.run("DELETE FROM feedHosts WHERE notBefore <= \(transaction.now)")
        try database.run("REPLACE INTO feedHosts VALUES (\(host), \(time))")
    }

    private func save(_ feed: Feed) throws {
        let settings = feed.settings
        let state = feed.state
        try database.run(
            """
            UPDATE feeds SET url = \(settings.url), name = \(settings.name), folder = \(settings.folder),
                paused = \(settings.isPaused), fullText = \(settings.fetchesFullText), user = \(settings.user),
                title = \(feed.ownTitle), link = \(feed.link), followed = \(feed.isFollowed),
                entityTag = \(state.entityTag), lastModified = \(state.lastModified), fetched = \(state.fetched),
                nextFetch = \(state.nextFetch), failures = \(state.failures), problem = \(state.problem?.kind),
                reason = \(state.problem?.description)
            WHERE id = \(feed.id)
            """)
    }
}
