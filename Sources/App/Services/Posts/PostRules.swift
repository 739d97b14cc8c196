import PosternModel
import PosternPresentation
import PosternStore

struct PostRules: ItemRules {
    func members(among ids: [ItemID], in accounts: [Account], reader: Reader) throws -> [SelectionMember] {
        let accountsByID = Dictionary(uniqueKeysWithValues: accounts.map { ($0.id, $0) })
        return try reader.summaries.posts(ids, in: accounts.map(\.id)).map { post in
            let isLive = accountsByID[post.account]?.isLive(post.status) == true
            return SelectionMember(id: post.id, account: post.account, isPublic: isLive)
        }
    }

    func isPublic(_ post: PostContent, in account: Account) -> Bool { account.isLive(post.status) }

    /// A post arrives on a server as a draft, so that moving it makes nothing public.
    func arriving(_ post: PostContent, in account: Account) -> PostContent {
        var moved = post
        moved.authorID = nil
        if account.hasServer { moved.status = .draft }
        return moved
    }

    /// Whether a post that is meant for the public is published or scheduled depends on its date alone.
    func normalized(_ post: PostContent, editedFrom old: PostContent, clock: any WallClock) -> PostContent {
        guard post.status == .published || post.status == .scheduled,
            !post.differences(from: old).isDisjoint(with: [.status, .date])
        else { return post }
        var result = post
        result.status = post.date.map { $0 > clock.now } == true ? .scheduled : .published
        return result
    }

    func didMove(_ post: Post, to account: Account, in transaction: Transaction) throws {
        try transaction.items.copyComments(on: post, to: account.id)
    }
}
