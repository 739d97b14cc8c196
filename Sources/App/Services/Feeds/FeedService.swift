import PosternModel
import PosternPresentation
import PosternScheduling
import PosternStore
import PosternSync

/// A feed with how many of its articles are unread.
public struct FeedStatus: Equatable, Sendable {
    public let feed: Feed
    public let unread: Int

    static func all(in accounts: [AccountID], reader: Reader) throws -> [FeedStatus] {
        let feeds = try reader.feeds.followed(in: accounts)
        let unread = feeds.isEmpty ? [:] : try reader.tallies.unreadByFeed(in: accounts)
        return feeds.map { FeedStatus(feed: $0, unread: unread[$0.uuid] ?? 0) }
    }
}

/// Following feeds, changing them and leaving them.
@MainActor
public struct FeedService {
    public typealias Found = FoundFeed

    public struct Followed: Sendable {
        public let feed: Feed
        /// False if it was followed already.
        public let isNew: Bool
        public let articleCount: Int
        /// What the person should know, if the password did not go where they would expect.
        public var notice: String?
    }

    let store: ObservedStore
    let backends: AccountBackends
    let clock: any WallClock

    /// By title.
    public func all(in accounts: [AccountID]) -> Query<[FeedStatus]> {
        store.query { try FeedStatus.all(in: accounts, reader: $0) }
    }

    /// One feed that must be followed, for a command that names it.
    public func require(_ id: Int, in accounts: [AccountID]) throws -> Feed {
        guard let feed = try store.base.read({ try $0.feeds.followed(in: accounts) }).first(where: { $0.id == id })
        else {
            throw FeedServiceError.noSuchFeed(id)
        }
        return feed
    }

    // MARK: Following

    /// The feed at an address, or those that the page there names. Nothing is followed yet.
    public func find(at url: HTTPURL, login: FeedLogin?) async throws -> [FoundFeed] {
        let source = try backends.feedSource()
        return try await store.respectingRetryAfter(of: url.origin.name, at: clock.now) {
            try await source.find(at: url, user: login?.user, password: login?.password)
        }
    }

    /// - Parameters:
    ///   - edit: Sets what the person has chosen. A feed that is known keeps its other settings.
    ///   - site: Where the login was typed for. A feed on another host does not get it.
    public func follow(
        _ found: FoundFeed, login: FeedLogin?, for site: HTTPURL, edit: @escaping @Sendable (inout FeedSettings) -> Void
    ) async throws -> Followed {
        let login = found.url.origin.name == site.origin.name ? login : nil
        // The first feed closes the login screen, which must not cancel the keeping of its password.
        return try await Task.queuedThrowing {
            var followed = try await save(found, user: login?.user, edit: edit)
            followed.notice = try await keep(login, of: followed.feed)
            return followed
        }.value
    }

    private func save(_ found: FoundFeed, user: String?, edit: @escaping @Sendable (inout FeedSettings) -> Void)
        async throws -> Followed
    {
        try await store.write { [zone = clock.zone] transaction in
            let account = try transaction.feedAccount()
            let known = try transaction.knownFeed(at: found.url)
            let id = try known?.id ?? transaction.addFeed(FeedSettings(url: found.url)).id
            let changed = try transaction.feeds.change(id) { feed in
                feed.isFollowed = true
                feed.settings.url = found.url
                feed.settings.user = user
                edit(&feed.settings)
                feed.settings = try transaction.tidied(feed.settings)
            }
            guard let changed else { throw FeedServiceError.noSuchFeed(id) }
            var incoming = IncomingArticles(in: account.id, transaction: transaction)
            try incoming.receive(found.reply, for: changed)
            return Followed(
                feed: try transaction.reader.feeds.feed(id: id) ?? changed, isNew: known?.isFollowed != true,
                articleCount: try incoming.finish(zone: zone))
        }
    }

    // MARK: Changing

    /// Changing its address or its login, or resuming it, makes the next sync try it afresh, even if it was gone.
    ///
    /// - Parameter login: Nil keeps the one that it has, unless `edit` takes its user away or moves it to another host.
    /// - Returns: What the person should know, if the password did not go where they would expect.
    @discardableResult
    public func change(_ feed: Feed, login: FeedLogin? = nil, edit: @escaping @Sendable (inout FeedSettings) -> Void)
        async throws -> String?
    {
        let changed = try await store.write { transaction in
            try transaction.feeds.change(feed.id) { feed in
                let old = feed.settings
                edit(&feed.settings)
                feed.settings = try transaction.tidied(feed.settings)
                if feed.url.origin.name != old.url.origin.name { feed.settings.user = nil }
                if let login { feed.settings.user = login.user }
                if feed.url != old.url, let other = try transaction.reader.feeds.feed(at: feed.url) {
                    throw FeedServiceError.addressTaken(by: other.title)
                }
                let isResumed = !feed.settings.isPaused && (old.isPaused || feed.state.problem?.kind == .gone)
                if feed.url != old.url || login != nil || isResumed { feed.state = FeedState() }
            }
        }
        guard let changed else { throw FeedServiceError.noSuchFeed(feed.id) }
        if changed.settings.user == nil, feed.settings.user != nil { return try await backends.secrets.forget(feed) }
        return try await keep(login, of: changed)
    }

    /// Ends its rest, so that the next sync fetches it even unasked.
    public func markAsDue(_ feed: Feed) async throws {
        try await store.write { _ = try $0.feeds.change(feed.id) { $0.state.nextFetch = nil } }
    }

    /// The folders within it go along.
    ///
    /// - Parameter name: Empty takes its feeds out of it.
    public func renameFolder(_ folder: String, to name: String, in accounts: [AccountID]) async throws {
        try await store.write { transaction in
            for feed in try transaction.reader.feeds.followed(in: accounts) {
                guard let old = feed.settings.folder, old == folder || old.hasPrefix(folder + "/") else { continue }
                let inner = old.dropFirst(folder.count)
                try transaction.feeds.change(feed.id) { feed in
                    feed.settings.folder = name.isEmpty ? String(inner.dropFirst()) : name + inner
                    feed.settings = feed.settings.tidied
                }
            }
        }
    }

    // MARK: Leaving

    /// Removes its articles for good, but for those that have a star or a to-do.
    ///
    /// - Returns: How many articles stay, and what the person should know if its password could not be forgotten.
    @discardableResult
    public func unfollow(_ feed: Feed) async throws -> (kept: Int, notice: String?) {
        let kept = try await store.write { transaction in
            try transaction.articles.remove(transaction.reader.articles.removable(in: feed))
            let kept = try transaction.reader.articles.count(in: feed)
            try transaction.articles.forgetPruned(from: feed)
            if kept == 0 { try transaction.feeds.remove(feed) }
            try transaction.feeds.change(feed.id) { feed in
                feed.isFollowed = false
                feed.settings = FeedSettings(url: feed.url, name: feed.settings.name)
                feed.state = FeedState()
            }
            return kept
        }
        return (kept, feed.settings.user == nil ? nil : try await backends.secrets.forget(feed))
    }

    private func keep(_ login: FeedLogin?, of feed: Feed) async throws -> String? {
        guard let login else { return nil }
        return try await backends.secrets.keep(Secret(.password, login.password), for: feed, as: login.request)
    }
}
