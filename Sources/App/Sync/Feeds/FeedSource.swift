import PosternModel

/// The web, as far as feeds need it. Like any back end it only translates: it never retries or waits. Unlike others,
/// it gets many calls at once.
public protocol FeedSource: Sendable {
    /// Asks only for what has changed since the feed's state.
    ///
    /// - Throws: `FeedFailure`.
    func fetch(_ feed: Feed) async throws -> FeedReply

    /// The feed at an address or, if a page is there, the feeds that it names. Never empty.
    ///
    /// - Throws: `FeedFailure`.
    func find(at url: HTTPURL, user: String?, password: String?) async throws -> [FoundFeed]

    /// The HTML of the article on a page, without what surrounds it.
    ///
    /// - Throws: `FeedFailure`.
    func fullText(at link: String, in feed: Feed) async throws -> String
}

/// Makes the back end of the account that holds the feeds.
public protocol FeedProvider: Sendable {
    /// - Parameter password: Gives that of a feed which has a user, if it is known.
    func backend(password: @escaping @Sendable (Feed) async throws -> String?) -> any Backend & FeedSource
}

/// What a feed's server answered.
public struct FeedReply: Sendable {
    public struct Contents: Sendable {
        public var title: String?
        public var link: String?
        public var count: Int
        /// The articles in the feed's order. Where the feed gives poor ids, theirs depend on what is stored.
        public var articles: @Sendable (_ storedTitle: StoredTitle) throws -> [Article]

        public init(
            title: String?, link: String?, count: Int, articles: @escaping @Sendable (StoredTitle) throws -> [Article]
        ) {
            self.title = title
            self.link = link
            self.count = count
            self.articles = articles
        }
    }

    /// Gives the title of the feed's article that has an id, or nil if there never was one.
    public typealias StoredTitle = (String) throws -> String?

    /// Nil if nothing has changed.
    public var contents: Contents?
    public var entityTag: String?
    public var lastModified: String?
    /// For how long the server says that it will stay as it is.
    public var lifetime: Duration?
    /// The address that it has moved to for good.
    public var movedTo: HTTPURL?

    public init(contents: Contents?) {
        self.contents = contents
    }
}

/// A feed that has been fetched once, and may now be followed.
public struct FoundFeed: Sendable {
    public let url: HTTPURL
    public let reply: FeedReply

    public init(url: HTTPURL, reply: FeedReply) {
        self.url = url
        self.reply = reply
    }

    public var title: String { reply.contents?.title ?? url.origin.name }
}

public struct FeedFailure: Error, CustomStringConvertible {
    public let problem: FeedProblem
    /// For how long the host wants no request at all.
    public let hostPause: Duration?
    /// That of the reply, if the server turned the request away.
    public var status: Int?

    public init(_ kind: FeedProblem.Kind, _ description: String, hostPause: Duration? = nil) {
        problem = FeedProblem(kind, description)
        self.hostPause = hostPause
    }

    public var description: String { problem.description }
}
