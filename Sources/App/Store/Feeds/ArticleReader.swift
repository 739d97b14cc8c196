import FoundationEssentials
import PosternModel

/// How much of an article's text is here. The raw values are stored.
public enum ArticleText: Int, FieldConvertible, Sendable {
    /// The feed gives all of it.
    case whole = 0
    case summary = 1
    /// It was fetched from the article's page.
    case fetched = 2
    /// The page has been tried, and gave no more.
    case unavailable = 3
}

/// What is kept of a post beside its fields, because a feed brought it.
public struct ArticleRecord: Hashable, Sendable {
    /// The `Article.version` that the feed last gave. Nil for one that came from a backup.
    public var version: String?
    public var text: ArticleText
    public var commonKey: Int?

    public init(version: String?, text: ArticleText, commonKey: Int?) {
        self.version = version
        self.text = text
        self.commonKey = commonKey
    }
}

public struct ArticleReader {
    let database: Database

    /// The condition that a post is one of the feed's, written so that SQLite finds its index.
    static func isIn(_ feed: Feed) -> SQL {
        "account = (SELECT account FROM feeds WHERE id = \(feed.id)) AND feed = \(feed.uuid) AND NOT deleted"
    }

    /// Stars and to-dos keep an article, and so does a to-do that could be restored from the trash.
    private static let isRemovable: SQL = "NOT starred AND uuid NOT IN (SELECT post FROM todos WHERE post IS NOT NULL)"

    public func record(uuid: String, in account: AccountID) throws -> (id: ItemID, record: ArticleRecord)? {
        try database.first(
            "SELECT id, version, articleText, commonKey FROM posts WHERE account = \(account) AND uuid = \(uuid)"
        ) { (try $0.next(), ArticleRecord(version: try $0.next(), text: try $0.next(), commonKey: try $0.next())) }
    }

    public func title(uuid: String, in account: AccountID) throws -> String? {
        try database.value("SELECT title FROM posts WHERE account = \(account) AND uuid = \(uuid)")
    }

    public func isSummary(_ post: Post) throws -> Bool {
        try post.feed != nil && post.link != nil && record(uuid: post.uuid, in: post.account)?.record.text == .summary
    }

    /// An article of the feed that has the same link and title.
    public func article(like post: PostContent, in feed: Feed) throws -> (id: ItemID, uuid: String)? {
        try database.first(
            "SELECT id, uuid FROM posts WHERE \(Self.isIn(feed)) AND link IS \(post.link) AND title = \(post.title)"
        ) { (try $0.next(), try $0.next()) }
    }

    /// The same article in another feed: one that is not muted, if there is any.
    public func copy(commonKey: Int, outside feed: Feed) throws -> (isUnread: Bool, isStarred: Bool, isMuted: Bool)? {
        try database.first(
            """
            SELECT unread, starred, muted FROM posts WHERE commonKey = \(commonKey) AND feed <> \(feed.uuid)
            ORDER BY muted LIMIT 1
            """
        ) { (try $0.next(), try $0.next(), try $0.next()) }
    }

    public func hasArticle(commonKey: Int, date: Date, in feed: Feed) throws -> Bool {
        try database.exists("posts WHERE commonKey = \(commonKey) AND +feed = \(feed.uuid) AND date = \(date)")
    }

    public func isPruned(uuid: String, from feed: Feed) throws -> Bool {
        try database.exists("prunedArticles WHERE feed = \(feed.id) AND uuid = \(uuid)")
    }

    public func pruned(from feed: Feed) throws -> [String] {
        try database.all("SELECT uuid FROM prunedArticles WHERE feed = \(feed.id)") { try $0.next() }
    }

    public func count(in feed: Feed) throws -> Int { try database.count("posts WHERE \(Self.isIn(feed))") }

    /// The articles that have neither a star nor a to-do.
    public func removable(in feed: Feed) throws -> [ItemID] {
        try ids(where: "\(Self.isIn(feed)) AND \(Self.isRemovable)")
    }

    /// Those of them that are read or muted, and dated before `time`.
    public func removable(in feed: Feed, readAndBefore time: Date, limit: Int) throws -> [ItemID] {
        try ids(
            where: """
                \(Self.isIn(feed)) AND dateKey > \(-time.wholeSeconds) AND (muted OR NOT unread) AND \(Self.isRemovable)
                LIMIT \(limit)
                """)
    }

    /// The newest unread articles whose pages have not been tried.
    public func awaitingFullText(in feed: Feed, limit: Int) throws -> [(id: ItemID, link: String)] {
        try database.all(
            """
            SELECT id, link FROM posts
            WHERE \(Self.isIn(feed)) AND unread AND NOT muted AND link IS NOT NULL
                AND articleText IN (\(each: [ArticleText.whole, .summary]))
            ORDER BY dateKey LIMIT \(limit)
            """
        ) { (try $0.next(), try $0.next()) }
    }

    private func ids(where condition: SQL) throws -> [ItemID] {
        try database.all("SELECT id FROM posts WHERE \(condition)") { try $0.next() }
    }
}
