import PosternModel
import PosternStore

/// What a person notes on a post for themselves.
public enum PostMark: Sendable {
    case read, unread, starred, unstarred

    var opposite: PostMark {
        switch self {
        case .read: .unread
        case .unread: .read
        case .starred: .unstarred
        case .unstarred: .starred
        }
    }

    func put(on posts: Selection<PostContent>, in transaction: Transaction, progress: BulkProgress) throws {
        try progress.forEachBatch(of: posts.ids) { batch in
            let rest = try transaction.bulk.change(
                batch, from: opposite.marking(PostContent()), to: marking(PostContent()))
            for post in try transaction.reader.summaries.posts(rest, in: posts.accountIDs) {
                try transaction.items.change(PostContent.self, post.id, readingBody: false) { $0 = marking($0) }
            }
        }
    }

    func isOn(_ post: PostSummary) -> Bool {
        switch self {
        case .read, .unread: post.isUnread == (self == .unread)
        case .starred, .unstarred: post.isStarred == (self == .starred)
        }
    }

    private func marking(_ post: PostContent) -> PostContent {
        var marked = post
        switch self {
        case .read, .unread: marked.isUnread = self == .unread
        case .starred, .unstarred: marked.isStarred = self == .starred
        }
        return marked
    }
}
