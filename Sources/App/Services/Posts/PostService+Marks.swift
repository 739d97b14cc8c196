import PosternModel
import PosternStore

/// What a person notes on a post for themselves.
public enum PostMark: Sendable {
    case read, unread, starred, unstarred
}

extension PostService {
    /// Gives every post the mark, whatever it had. Unlike a toggle it can be repeated, which a script relies on.
    public func mark(_ posts: Selection<PostContent>, as mark: PostMark) async throws {
        try await items.undo.perform("mark \(posts.subject)") { transaction in
            for post in try transaction.reader.summaries.posts(posts.ids, in: posts.accountIDs) {
                try transaction.items.change(PostContent.self, post.id, readingBody: false) { content in
                    switch mark {
                    case .read, .unread: content.isUnread = mark == .unread
                    case .starred, .unstarred: content.isStarred = mark == .starred
                    }
                }
            }
        }
    }
}
