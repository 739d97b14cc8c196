import PosternModel
import PosternServices
import PosternStore
import PosternSync
import PosternTestSupport
import Testing

extension TestApp {
    /// Follows the first feed that is found at a path of the server.
    @discardableResult
    public func follow(_ server: FeedServer, _ path: String = "/feed", folder: String? = nil, login: FeedLogin? = nil)
        async throws -> Feed
    {
        let url = try #require(HTTPURL(server.url + path))
        let found = try await services.feeds.find(at: url, login: login)
        return try await services.feeds.follow(found[0], login: login, for: url) { $0.folder = folder }.feed
    }

    @discardableResult
    public func syncFeeds(isAsked: Bool = true) async throws -> SyncReport {
        let report = try await services.sync.sync(#require(state.feedAccount), isAsked: isAsked)
        await services.workspace.refresh()
        return report
    }

    public func feeds() throws -> [FeedStatus] { try services.feeds.all(in: visible).readNow() }

    /// The titles in a list of posts, which must agree with its counter.
    public func titles(_ filter: PostFilter = .all, matching query: String = "") throws -> [String] {
        let listing = services.posts.listing(filter, in: visible)
        var titles: [String] = []
        try listing.forEach(matching: query.isEmpty ? nil : SearchQuery(query), limit: .max) { post, _ in
            titles.append(post.title)
        }
        if query.isEmpty { #expect(try listing.count(matching: nil) == titles.count) }
        return titles
    }

    public func mark(_ title: String, as mark: PostMark) async throws {
        let post = try #require(posts().first { $0.title == title })
        try await services.posts.marks.mark(services.posts.items.require(post.id, in: state.loggedInAccounts), as: mark)
    }
}
