import FoundationEssentials
import PosternModel

public struct FeedReader {
    let database: Database

    /// The feeds that are followed, by title.
    public func followed(in accounts: [AccountID]) throws -> [Feed] {
        try feeds(
            where: "account IN (\(each: accounts)) AND followed ORDER BY coalesce(name, title, url) COLLATE NOCASE, id")
    }

    /// The feeds that are followed and not paused, and always fetch the full text.
    public func fetchingFullText(in account: AccountID) throws -> [Feed] {
        try feeds(where: "account = \(account) AND followed AND NOT paused AND fullText ORDER BY id")
    }

    /// Also those that were unfollowed and have left articles, oldest first.
    public func all(in accounts: [AccountID]) throws -> [Feed] {
        try feeds(where: "account IN (\(each: accounts)) ORDER BY id")
    }

    public func feed(id: Int) throws -> Feed? { try feeds(where: "id = \(id)").first }

    /// How the other feeds spell a folder, whatever the case of its ASCII letters.
    public func spelling(ofFolder folder: String, beside url: HTTPURL) throws -> String? {
        try database.value(
            "SELECT folder FROM feeds WHERE folder = \(folder) COLLATE NOCASE AND followed AND url != \(url) LIMIT 1")
    }

    public func feed(uuid: String) throws -> Feed? { try feeds(where: "uuid = \(uuid)").first }

    public func feed(at url: HTTPURL) throws -> Feed? { try feeds(where: "url = \(url)").first }

    /// The time before which each host has asked to be left alone, by its name.
    public func hostPauses() throws -> [String: Date] {
        let pauses = try database.all("SELECT host, notBefore FROM feedHosts") {
            (try $0.next(String.self), try $0.next(Date.self))
        }
        return Dictionary(uniqueKeysWithValues: pauses)
    }

    private func feeds(where condition: SQL) throws -> [Feed] {
        try database.all(
            """
            SELECT id, uuid, url, name, folder, paused, fullText, user, title, link, followed,
                entityTag, lastModified, fetched, nextFetch, failures, problem, reason
            FROM feeds WHERE \(condition)
            """
        ) { row in
            var feed = Feed(
                id: try row.next(), uuid: try row.next(),
                settings: FeedSettings(url: try row.next(), name: try row.next(), folder: try row.next()))
            feed.settings.isPaused = try row.next()
            feed.settings.fetchesFullText = try row.next()
            feed.settings.user = try row.next()
            feed.ownTitle = try row.next()
            feed.link = try row.next()
            feed.isFollowed = try row.next()
            feed.state.entityTag = try row.next()
            feed.state.lastModified = try row.next()
            feed.state.fetched = try row.next()
            feed.state.nextFetch = try row.next()
            feed.state.failures = try row.next()
            if let kind = try row.next(FeedProblem.Kind?.self) {
                feed.state.problem = FeedProblem(kind, try row.next())
            }
            return feed
        }
    }
}
