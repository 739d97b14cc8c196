import FoundationEssentials
import PosternModel
import PosternStore

extension PostContent {
    /// A post that the person is about to write.
    public static func draft(by account: Account, at now: Date) -> PostContent {
        var post = PostContent()
        post.format = .markdown
        post.status = .draft
        post.isUnread = false
        post.date = now
        post.author = account.user
        return post
    }
}

extension Transaction {
    /// Publishes a post, or schedules it if `date` is still to come. For a user who may do neither, it goes for review.
    ///
    /// - Returns: Its status now.
    @discardableResult
    public func publish(_ post: Post, at date: Date) throws -> PostStatus {
        let wanted: PostStatus = date > now ? .scheduled : .published
        let status =
            try reader.accounts.account(post.account).capabilities.postStatuses.contains(wanted) ? wanted : .pending
        try items.change(PostContent.self, post.id) { ($0.status, $0.date) = (status, date) }
        return status
    }

    /// A post arrives on a server as a draft, so that moving it makes nothing public.
    @discardableResult
    public func move(_ post: Post, to destination: Account) throws -> ItemID {
        let id = try items.move(post, to: destination.id) { content in
            content.authorID = nil
            if destination.kind != .local { content.status = .draft }
        }
        try items.copyComments(on: post, to: destination.id)
        return id
    }
}
