import PosternModel
import PosternStore

/// A comment with what a moderator needs to know about it.
public struct CommentDetail: Equatable, Sendable {
    public let comment: Comment
    /// The post that it is on, without its body.
    public let post: Post?
    public let account: Account
    public let canBeModerated: Bool

    /// The site whose visitors would see the comment come or go.
    public func site(seeing verdict: CommentService.Verdict) -> String? {
        let isSeen = verdict == .approve || comment.status == .approved
        return isSeen && account.syncs(.comment) ? account.site : nil
    }

    static func all(of comments: [Comment], reader: Reader) throws -> [CommentDetail] {
        let accounts = Dictionary(uniqueKeysWithValues: try reader.accounts.all().map { ($0.id, $0) })
        return try comments.compactMap { comment in
            guard let account = accounts[comment.account] else { return nil }
            let post = try reader.bodiless.item(PostContent.self, uuid: comment.post, in: [account.id])
            return CommentDetail(
                comment: comment, post: post, account: account,
                canBeModerated: try mayModerate(on: post, in: account, reader: reader))
        }
    }

    /// A server lets a person moderate the comments on the posts that they may edit.
    private static func mayModerate(on post: Post?, in account: Account, reader: Reader) throws -> Bool {
        guard account.hasServer else { return true }
        guard account.capabilities.moderatesComments, let post else { return false }
        return try !reader.permissions.isReadOnly(post)
    }
}
