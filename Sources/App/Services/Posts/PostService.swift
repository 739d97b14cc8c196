import FoundationEssentials
import PosternModel
import PosternPresentation
import PosternStore

/// Reading, marking and publishing posts.
@MainActor
public struct PostService {
    /// Saving, deleting and moving.
    public let items: ItemService<PostContent>

    let store: ObservedStore
    private let undo: UndoService
    let clock: any WallClock

    init(store: ObservedStore, undo: UndoService, clock: any WallClock) {
        items = ItemService(store: store, undo: undo, clock: clock, rules: PostRules())
        self.store = store
        self.undo = undo
        self.clock = clock
    }

    // MARK: Reading

    public func listing(_ filter: PostFilter = .all, in accounts: [AccountID], order: PostOrder = .newest)
        -> ItemListing<PostRow>
    {
        ItemListing(listing: .posts(in: accounts, filter: filter, order: order), store: store, clock: clock)
    }

    /// The unread posts, and those of `kept` that have been read.
    public func unreadListing(in accounts: [AccountID], order: PostOrder, keeping kept: Set<ItemID>) -> ItemListing<
        PostRow
    > {
        ItemListing(
            listing: .posts(in: accounts, filter: .unread, order: order).keepingRead(kept), store: store, clock: clock)
    }

    public func listing(by author: Author, in accounts: [AccountID]) -> ItemListing<PostRow> {
        ItemListing(listing: .posts(by: author, in: accounts), store: store, clock: clock)
    }

    /// Nil once the post has been deleted or moved.
    public func detail(of id: ItemID, in accounts: [AccountID]) -> Query<PostDetail?> {
        store.query { reader in
            guard let post = try reader.items.item(PostContent.self, id, in: accounts) else { return nil }
            return PostDetail(
                post: post, comments: try reader.items.comments(on: post),
                account: try reader.accounts.account(post.account), isReadOnly: try reader.permissions.isReadOnly(post),
                feedTitle: try post.feed.flatMap(reader.feeds.feed(uuid:))?.title,
                isSummary: try reader.articles.isSummary(post))
        }
    }

    public func authors(in accounts: [AccountID]) -> Query<[AccountAuthor]> {
        store.query { reader in
            try accounts.map(reader.accounts.account).flatMap { account in
                try reader.authors.all(in: account.id).map { AccountAuthor(author: $0, account: account) }
            }
        }
    }

    /// A post that the person is about to write.
    public func newPost(by account: Account, type: PostType = .post) -> PostContent {
        var post = PostContent()
        post.type = type
        post.allowsComments = type == .post
        post.format = .markdown
        post.status = .draft
        post.isUnread = false
        post.date = clock.now
        post.dateFloats = true
        post.author = account.user
        return post
    }

    // MARK: Marking

    /// Stars them all or, if all have a star, takes the stars away.
    public func toggleStar(_ posts: Selection<PostContent>, progress: BulkProgress = BulkProgress()) async throws {
        try await toggle(.starred, verb: "star", on: posts, progress: progress)
    }

    /// Marks them all as read or, if all are, as unread.
    public func toggleRead(_ posts: Selection<PostContent>, progress: BulkProgress = BulkProgress()) async throws {
        try await toggle(.read, verb: "mark", on: posts, progress: progress)
    }

    /// Those of `ids` that are unread, or nil if none is.
    public func unread(among ids: Set<ItemID>, in accounts: [Account]) -> Query<Selection<PostContent>?> {
        store.query { reader in
            let members = try reader.summaries.posts(ids, in: accounts.map(\.id)).filter(\.isUnread)
                .map { SelectionMember(id: $0.id, account: $0.account, isPublic: false) }
            return try Selection(members, among: accounts, reader: reader)
        }
    }

    public func markAsRead(_ posts: Selection<PostContent>, progress: BulkProgress = BulkProgress()) async throws {
        try await undo.perform("mark \(posts.subject) as read") { transaction in
            try PostMark.read.put(on: posts, in: transaction, progress: progress)
        }
    }

    /// Opening a post is not something to undo, so this is not recorded.
    public func markAsReadOnOpening(_ id: ItemID) async throws {
        try await store.write { try $0.items.change(PostContent.self, id, readingBody: false) { $0.isUnread = false } }
    }

    // MARK: Publishing

    /// What publishing the selection would do, or nil if all of it is published already.
    public func publication(of selection: Selection<PostContent>) -> Query<Publication?> {
        store.query { reader in
            let members = try reader.summaries.posts(selection.ids, in: selection.accountIDs)
                .filter { $0.status != .published }
                .map { SelectionMember(id: $0.id, account: $0.account, isPublic: false) }
            return try Selection(members, among: selection.accounts, reader: reader).map(Publication.init)
        }
    }

    /// Publishes posts, or schedules those whose date is still to come. For a user who may do neither, they go for
    /// review.
    ///
    /// - Returns: The status of the first.
    @discardableResult
    public func publish(
        _ publication: Publication, dated dating: Publication.Dating, progress: BulkProgress = BulkProgress()
    )
        async throws -> PostStatus
    {
        let posts = publication.posts
        return try await undo.perform("publish \(posts.subject)", site: publication.site) { transaction in
            var firstStatus: PostStatus?
            try progress.forEach(transaction.reader.summaries.posts(posts.ids, in: posts.accountIDs)) { post in
                guard let date = dating.date(of: post, now: transaction.now) else { return }
                let wanted: PostStatus = date > transaction.now ? .scheduled : .published
                let mayDoSo = posts.accounts.contains {
                    $0.id == post.account && $0.capabilities.postStatuses.contains(wanted)
                }
                let status = mayDoSo ? wanted : .pending
                try Self.requirePictures(ofPost: post.id, in: post.account, reader: transaction.reader)
                try transaction.items.change(PostContent.self, post.id, readingBody: false) { content in
                    content.status = status
                    content.date = date
                    // What goes for review is dated when an editor publishes it.
                    content.dateFloats = content.dateFloats && status == .pending && dating == .now
                }
                firstStatus = firstStatus ?? status
            }
            return firstStatus ?? .published
        }
    }
}
