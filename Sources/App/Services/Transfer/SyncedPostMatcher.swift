import PosternMarkup
import PosternModel
import PosternStore

/// Finds the posts of a file that this computer has already fetched from their server.
///
/// A server keeps no UUID for a post, so each computer makes up its own. The server's id and the address are the same
/// on both. A post that had neither when it was exported is known by what it says.
struct SyncedPostMatcher {
    private let reader: Reader
    private var postsByLink: [AccountID: [String: ItemID]] = [:]
    private var postsByTitle: [AccountID: [String: [ItemID]]] = [:]

    init(reader: Reader) {
        self.reader = reader
    }

    /// The post here, which may have been edited on either side.
    mutating func match(_ post: PortableItem<PostContent>, in account: Account) throws -> Post? {
        let remoteID = post.account == account.name ? post.remoteID : nil
        if let remoteID,
            let stored = try reader.syncedItems.stored(PostContent.self, remoteID: remoteID, in: account.id),
            !stored.isDeleted, !stored.item.content.isUnrelated(to: post.content)
        {
            return stored.item
        }
        if let link = post.content.link, let id = try links(in: account.id)[link] { return try item(id) }
        // These are other posts than the site's, however like one of them they are.
        guard remoteID == nil, post.removal == nil else { return nil }

        let namesakes = try (titles(in: account.id)[post.content.title] ?? []).map(item)
            .filter { $0.type == post.content.type }
        if let same = namesakes.first(where: { post.content.hasBody(of: $0.content) }) { return same }
        // The address of a draft changes when it is published.
        return post.content.link == nil ? nil : namesakes.first { $0.content.isLikelySame(as: post.content) }
    }

    private func item(_ id: ItemID) throws -> Post { try reader.items.stored(PostContent.self, id).item }

    private mutating func links(in account: AccountID) throws -> [String: ItemID] {
        if let known = postsByLink[account] { return known }
        let posts = try reader.imports.postsByLink(in: account)
        postsByLink[account] = posts
        return posts
    }

    private mutating func titles(in account: AccountID) throws -> [String: [ItemID]] {
        if let known = postsByTitle[account] { return known }
        let posts = try reader.imports.syncedPostsByTitle(in: account)
        postsByTitle[account] = posts
        return posts
    }
}
