import FoundationEssentials
import PosternMarkup
import PosternModel
import PosternPresentation
import PosternStore

/// Putting posts before a site's visitors, and taking them away again.
@MainActor
public struct PublishingService {
    /// A server that keeps no status shows every post that it has.
    public struct NoDrafts: Error, CustomStringConvertible {
        let site: String

        public var description: String {
            "\(site) has no drafts, so nothing was changed. To take the post offline, delete it or move it."
        }
    }

    let items: ItemService<PostContent>

    private var store: ObservedStore { items.store }

    /// What publishing the selection would do, or nil if all of it is published already.
    public func publication(of selection: Selection<PostContent>) -> Query<Publication?> {
        store.query { reader in
            let members = try reader.summaries.posts(selection.ids, in: selection.accountIDs)
                .filter { $0.status != .published }
                .map { SelectionMember(id: $0.id, account: $0.account, isPublic: false) }
            return try Selection(members, among: selection.accounts, reader: reader).map(Publication.init)
        }
    }

    /// Publishes posts, or schedules those whose date is still to come. For a user who may do neither, they go for
    /// review.
    ///
    /// - Returns: The status of the first.
    @discardableResult
    public func publish(
        _ publication: Publication, dated dating: Publication.Dating, progress: BulkProgress = BulkProgress()
    )
        async throws -> PostStatus
    {
        let posts = publication.posts
        return try await items.undo.perform("publish \(posts.subject)", site: publication.site) { transaction in
            var firstStatus: PostStatus?
            try progress.forEach(transaction.reader.summaries.posts(posts.ids, in: posts.accountIDs)) { post in
                guard let date = dating.date(of: post, now: transaction.now) else { return }
                let wanted: PostStatus = date > transaction.now ? .scheduled : .published
                let mayDoSo = posts.accounts.contains {
                    $0.id == post.account && $0.capabilities.postStatuses.contains(wanted)
                }
                let status = mayDoSo ? wanted : .pending
                try Self.requirePictures(ofPost: post.id, in: post.account, reader: transaction.reader)
                try transaction.items.change(PostContent.self, post.id, readingBody: false) { content in
                    content.status = status
                    content.date = date
                    // What goes for review is dated when an editor publishes it.
                    content.dateFloats = content.dateFloats && status == .pending && dating == .now
                }
                firstStatus = firstStatus ?? status
            }
            return firstStatus ?? .published
        }
    }

    /// Makes a post a draft again.
    public func unpublish(_ post: Selection<PostContent>) async throws -> ItemService<PostContent>.Saved {
        if post.firstAccount.isLive(.draft), let site = post.publicSite { throw NoDrafts(site: site) }
        return try await items.edit(post.first) { $0.status = .draft }
    }

    /// What publishing would show of a post. Nil if it stays on this computer.
    public func preview(ofPublishing post: Post, in account: Account) -> Query<PublicationPreview?> {
        store.query { [clock = items.clock] reader in
            guard account.syncs(.post), let site = account.site else { return nil }
            try Self.requirePictures(ofPost: post.id, in: account.id, reader: reader)
            var content = post.content
            let date = max(post.date ?? clock.now, clock.now)
            content.status = date > clock.now ? .scheduled : .published
            content.date = date
            return try PublicationPreview(of: content, replacing: post, in: account, site: site, reader: reader)
        }
    }

    /// The links that will not work for the visitors of the posts' sites.
    public func brokenLinks(in publication: Publication) -> Query<BrokenLinks> {
        let ids = publication.posts.ids
        let sites = publication.posts.accounts.filter { $0.syncs(.post) }.map(\.id)
        return store.query { reader in
            guard !sites.isEmpty else { return BrokenLinks(in: []) }
            return BrokenLinks(
                in: try ids.compactMap { try reader.items.item(PostContent.self, $0, in: sites)?.content })
        }
    }

    /// Throws if the site would show the post with a broken picture.
    private nonisolated static func requirePictures(ofPost id: ItemID, in account: AccountID, reader: Reader) throws {
        guard try reader.accounts.account(account).capabilities.hasMediaLibrary,
            try reader.bodiless.item(PostContent.self, id, in: [account])?.isPending == true
        else { return }
        let stored = try reader.items.stored(PostContent.self, id)
        let missing = try stored.item.content.missingPictures(beyond: reader.outbox.entry(of: stored).base)
        guard missing.isEmpty else { throw MissingPictures(addresses: missing) }
    }
}
