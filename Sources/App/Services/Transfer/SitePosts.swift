import FoundationEssentials
import PosternMarkup
import PosternModel
import PosternStore

/// Decides what becomes of a post that was exported from a site's account, or that is to go to one.
///
/// What the site has is never added again, and what had not been sent to it is not sent now.
struct SitePosts {
    enum Decision {
        /// It is imported like any other item.
        case ordinary
        /// The site has it, as this post.
        case synced(Post)
        /// It holds writing that was never sent, and so becomes a draft in this local account.
        case unsent(to: Account)
    }

    /// The UUID here of each post that the site has, by its UUID in the file.
    private(set) var localUUIDs: [String: String] = [:]
    /// The local account of each unsent post, by its UUID.
    private(set) var unsentHolders: [String: Account] = [:]
    private let transaction: Transaction
    private let account: Account
    private let others: [Account]
    private var matcher: SyncedPostMatcher

    private var reader: Reader { transaction.reader }

    init(into account: Account, beside others: [Account], in transaction: Transaction) {
        self.transaction = transaction
        self.account = account
        self.others = others
        matcher = SyncedPostMatcher(reader: transaction.reader)
    }

    mutating func decision(about post: PortableItem<PostContent>) throws -> Decision {
        let source = ([account] + others).first { $0.name == post.account }
        let site = [source ?? account].first { $0.hasServer }
        let isUnsent = post.isPending && post.removal == nil
        guard let uuid = post.uuid, site != nil || isUnsent else { return .ordinary }

        var synced: Post?
        if let site {
            guard try reader.items.id(of: .post, uuid: uuid, in: site.id, includingDeleted: true) == nil else {
                return .ordinary
            }
            synced = try matcher.match(post, in: site)
        }
        if let synced, let site {
            let isSame = try saysTheSame(post.content, as: synced, on: site)
            if post.removal != nil, !isSame { return .ordinary }
            localUUIDs[uuid] = synced.uuid
            if isSame || !isUnsent { return .synced(synced) }
        }

        let goesBack = account.hasServer && source?.id == account.id
        if isUnsent, goesBack || synced != nil || !account.hasServer {
            let holder = try localAccount(for: post.content)
            unsentHolders[uuid] = holder
            return .unsent(to: holder)
        }
        if goesBack, post.removal == nil, mayBeUnfetched(post) { throw ImportError.notSynced(account: account.name) }
        return .ordinary
    }

    /// Gives a site's post the Markdown or plain text that its HTML was made from. The site is sent nothing.
    ///
    /// - Returns: Whether the file has that.
    func restoreSource(of synced: Post, from post: PostContent) throws -> Bool {
        guard !synced.isPending, synced.format == .html, post.format != .html, post.isSource(ofHTML: synced.body)
        else { return false }
        return try transaction.syncedItems.update(reader.items.stored(PostContent.self, synced.id)) { current in
            var state = current
            state.content = state.content.taking([.body, .format], from: post)
            return state
        }
    }

    /// Puts the file's text in the history of a site's post, unless the post has or had it.
    ///
    /// - Returns: Whether it did.
    func keepText(of post: PortableItem<PostContent>, inHistoryOf synced: Post) throws -> Bool {
        let content = post.content
        guard content.title != synced.title || content.body != synced.body else { return false }
        let header = VersionHeader(
            number: 1, date: post.modified ?? transaction.now, origin: .import, title: content.title,
            format: content.format)
        let chain = VersionChain(newest: ItemVersion(header, body: content.body))
        return try transaction.backup.add(chain, to: PostContent.self, synced.id) > 0
    }

    private func saysTheSame(_ post: PostContent, as synced: Post, on site: Account) throws -> Bool {
        var fields = (site.capabilities[.post]?.sentFields ?? []).union([.title]).subtracting([.body, .format])
        if post.dateFloats { fields.subtract([.date, .dateFloats]) }
        return post.differences(from: synced.content).isDisjoint(with: fields) && post.hasBody(of: synced.content)
    }

    /// Whether the site had the post at a time that no sync of this computer has seen.
    private func mayBeUnfetched(_ post: PortableItem<PostContent>) -> Bool {
        guard post.remoteID != nil || post.content.link != nil else { return false }
        guard let lastSynced = account.lastSynced else { return true }
        // No sync could catch up with a clock that was ahead.
        return post.modified.map { $0 > lastSynced && $0 <= transaction.now } ?? false
    }

    private func localAccount(for post: PostContent) throws -> Account {
        guard account.hasServer else { return account }
        guard let local = try reader.accounts.loggedIn().first(where: { !$0.hasServer }) else {
            throw ImportError.noPlaceForUnsent(title: post.title)
        }
        return local
    }
}
