import PosternFeeds
import PosternHTTP
import PosternModel
import PosternSync

/// Makes back ends that fetch feeds from the web.
public struct WebFeedProvider: FeedProvider {
    /// What its clients should be made with. A feed that takes longer is not worth the wait of all the others.
    public static var limits: CurlClient.Limits {
        var limits = CurlClient.Limits()
        limits.stall = .seconds(20)
        limits.overall = .seconds(60)
        limits.replyBytes = FeedError.sizeLimit
        return limits
    }

    private let makeClient: @Sendable () -> any HTTPClient

    /// - Parameter makeClient: Each back end gets a client of its own, so that its many connections end with it.
    public init(makeClient: @escaping @Sendable () -> any HTTPClient) {
        self.makeClient = makeClient
    }

    public func backend(password: @escaping @Sendable (Feed) async throws -> String?) -> any Backend & FeedSource {
        FeedBackend(client: makeClient(), password: password)
    }
}

struct FeedBackend: Backend, FeedSource {
    /// Where sites keep a feed that their pages do not name.
    private static let usualPaths: [String] = ["feed", "index.xml", "feed.xml", "atom.xml", "rss.xml", "rss"]
    /// How many of the feeds that a page names are tried.
    private static let linkLimit: Int = 10

    let client: any HTTPClient
    let password: @Sendable (Feed) async throws -> String?

    var feeds: (any FeedSource)? { self }

    func begin() async throws -> Capabilities { .feeds }

    func fetch(_ feed: Feed) async throws -> FeedReply {
        let conditions = [("If-None-Match", feed.state.entityTag), ("If-Modified-Since", feed.state.lastModified)]
        let headers = conditions.compactMap { name, value in value.map { HTTPHeader(name: name, value: $0) } }
        return try await FeedReply(session(for: feed).get(feed.url, headers: headers))
    }

    func find(at url: HTTPURL, user: String?, password: String?) async throws -> [FoundFeed] {
        let session = FeedSession(client: client, home: url.origin, user: user, password: password)
        let page = try await session.get(url)
        let response = page.response
        let failure: FeedFailure
        do {
            return [try FoundFeed(page, askedAt: url)]
        } catch {
            failure = error
        }
        let links = FeedLinks.find(inPage: response.body, at: response.url, charset: response.charset).map(\.url)
        guard !links.isEmpty || page.isWebPage else { throw failure }

        var found: [FoundFeed] = []
        for link in links.prefix(Self.linkLimit) {
            guard let feed = try await feed(at: link, in: session), !found.contains(where: { $0.url == feed.url })
            else {
                continue
            }
            found.append(feed)
        }
        for path in Self.usualPaths where found.isEmpty {
            guard let guess = response.url.resolving(path) else { continue }
            if let feed = try await feed(at: guess, in: session) { found.append(feed) }
        }
        guard !found.isEmpty else {
            throw FeedFailure(.broken, "\(url) is a web page, and names no feed. Give the feed's own address.")
        }
        return found
    }

    func fullText(at link: String, in feed: Feed) async throws -> String {
        guard let url = HTTPURL(link) else { throw FeedFailure(.refused, "Postern fetches only https and http.") }
        let response = try await session(for: feed).get(url, accepting: "text/html, */*;q=0.1").response
        guard let html = FullText.article(inPage: response.body, at: response.url, charset: response.charset) else {
            throw FeedFailure(.broken, "Postern finds no article on that page. Open it in the browser instead.")
        }
        return html
    }

    /// Nil if there is none. Only a host's wish for a pause ends the search.
    private func feed(at url: HTTPURL, in session: FeedSession) async throws -> FoundFeed? {
        do {
            return try await FoundFeed(session.get(url), askedAt: url)
        } catch let failure as FeedFailure where failure.hostPause == nil {
            return nil
        }
    }

    private func session(for feed: Feed) async throws -> FeedSession {
        guard let user = feed.settings.user else { return FeedSession(client: client, home: feed.url.origin) }
        do {
            return FeedSession(client: client, home: feed.url.origin, user: user, password: try await password(feed))
        } catch  where !Task.isCancelled {
            throw FeedFailure(.locked, String(describing: error))
        }
    }
}

extension FoundFeed {
    fileprivate init(_ download: FeedSession.Download, askedAt url: HTTPURL) throws(FeedFailure) {
        self.init(url: download.movedTo ?? url, reply: try FeedReply(download))
    }
}
