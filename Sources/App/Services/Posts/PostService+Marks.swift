import PosternModel
import PosternStore

/// What a person notes on a post for themselves.
public enum PostMark: Sendable {
    case read, unread, starred, unstarred

    fileprivate var opposite: PostMark {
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

    fileprivate func isOn(_ post: PostSummary) -> Bool {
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

extension PostService {
    /// Gives every post the mark, whatever it had. Unlike a toggle it can be repeated, which a script relies on.
    public func mark(_ posts: Selection<PostContent>, as mark: PostMark) async throws {
        try await items.undo.perform("mark \(posts.subject)") { transaction in
            try mark.put(on: posts, in: transaction, progress: BulkProgress())
        }
    }

    /// Takes the mark away if all have it. That is decided as the change is made, so that two quick presses come back
    /// to the start.
    func toggle(_ mark: PostMark, verb: String, on posts: Selection<PostContent>, progress: BulkProgress) async throws {
        try await items.undo.perform("\(verb) \(posts.subject)") { transaction in
            let isOnAll = try transaction.reader.summaries.posts(posts.ids, in: posts.accountIDs).allSatisfy(mark.isOn)
            try (isOnAll ? mark.opposite : mark).put(on: posts, in: transaction, progress: progress)
        }
    }
}
