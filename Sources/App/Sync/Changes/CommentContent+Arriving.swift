import FoundationEssentials
import PosternModel
import PosternStore

extension CommentContent {
    /// A cache, or a clock that is wrong, can make a comment arrive well after its date.
    private static let lateArrival: TimeInterval = 7 * 24 * 60 * 60

    /// The comment as it is first stored. It stays new only if it was written since the account last synced, on a post
    /// that the person moderates. So a first sync, or one that learns of more posts, does not fill the inbox.
    func arriving(in account: AccountID, reader: Reader) throws -> CommentContent {
        guard isUnread else { return self }
        var comment = self
        comment.isUnread = false
        guard let lastSynced = try reader.accounts.account(account).lastSynced,
            date ?? lastSynced > lastSynced - Self.lateArrival,
            let post = try reader.bodiless.item(PostContent.self, uuid: post, in: [account])
        else { return comment }
        comment.isUnread = try !reader.permissions.isReadOnly(post)
        return comment
    }
}
