import PosternMarkup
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
    func normalized(_ edited: PostContent, editedFrom old: PostContent, clock: any WallClock) -> PostContent {
        var post = edited
        if old.dateFloats, post.date != old.date { post.dateFloats = false }
        if post.dateFloats, post.status != .draft, post.status != .pending {
            post.date = clock.now
            post.dateFloats = false
        }
        if post.slug?.isEmpty == true { post.slug = nil }
        if post.password?.isEmpty == true { post.password = nil }
        if post.image?.isEmpty == true { post.image = nil }
        guard post.status == .published || post.status == .scheduled,
            !post.differences(from: old).isDisjoint(with: [.status, .date])
        else { return post }
        var result = post
        result.status = post.date.map { $0 > clock.now } == true ? .scheduled : .published
        return result
    }

    /// Turns down what the site would refuse or drop without a word.
    func didEdit(_ post: Post, from old: PostContent, in transaction: Transaction) throws {
        let account = try transaction.reader.accounts.account(post.account)
        guard account.capabilities[.post]?.fields.contains(.type) == true,
            !post.content.differences(from: old).isDisjoint(with: [.type, .sticky, .password, .tags, .categories])
        else { return }
        if post.type != old.type, post.remoteID != nil { throw PostError.typeIsFixed }
        if post.isSticky, post.password != nil { throw PostError.stickyWithPassword }
        guard post.type == .page else { return }
        guard account.capabilities.takesPages else { throw PostError.takesNoPages(account: account.name) }
        if post.isSticky || !post.tags.isEmpty || !post.categories.isEmpty { throw PostError.notForPages }
    }

    func didMove(_ post: Post, to account: Account, in transaction: Transaction) throws {
        try transaction.items.copyComments(on: post, to: account.id)
        for case .stored(let picture) in post.content.pictures.map(\.location) {
            try transaction.media.add(picture, to: account.id)
        }
    }
}
