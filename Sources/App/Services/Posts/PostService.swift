import FoundationEssentials
import PosternModel
import PosternPresentation
import PosternStore

/// Reading posts, and the way to all else that can be done to them.
@MainActor
public struct PostService {
    /// Saving, deleting and moving.
    public let items: ItemService<PostContent>

    public let marks: PostMarkService
    public let publishing: PublishingService
    /// Saving with pictures, categories and tags.
    public let edits: PostEditService

    let store: ObservedStore
    let clock: any WallClock

    init(store: ObservedStore, undo: UndoService, clock: any WallClock) {
        items = ItemService(store: store, undo: undo, clock: clock, rules: PostRules())
        marks = PostMarkService(store: store, undo: undo)
        publishing = PublishingService(items: items)
        edits = PostEditService(items: items)
        self.store = store
        self.clock = clock
    }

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
}
