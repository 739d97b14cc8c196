import PosternModel
import PosternStore

/// Finds the posts of a backup that this computer has already fetched from their server.
///
/// A server keeps no UUID for a post, so each computer makes up its own. The address is the same on both.
struct SyncedPostMatcher {
    /// The UUID here of each post that was matched, by its UUID in the file.
    private(set) var localUUIDs: [String: String] = [:]
    private var postsByLink: [AccountID: [String: ItemID]] = [:]

    /// A post that says something else in the file does not match, so that its text is not lost.
    ///
    /// - Returns: The id of the post here.
    mutating func match(_ post: PortableItem<PostContent>, among accounts: [Account], in reader: Reader) throws
        -> ItemID?
    {
        guard let uuid = post.uuid, let link = post.content.link,
            let account = accounts.first(where: { $0.hasServer && $0.name == post.account }),
            let id = try posts(in: account.id, reader: reader)[link],
            let synced = try reader.items.item(PostContent.self, id, in: [account.id]), synced.uuid != uuid,
            synced.content.differences(from: post.content).isDisjoint(with: [.title, .body])
        else { return nil }
        localUUIDs[uuid] = synced.uuid
        return id
    }

    private mutating func posts(in account: AccountID, reader: Reader) throws -> [String: ItemID] {
        if let known = postsByLink[account] { return known }
        let posts = try reader.imports.postsByLink(in: account)
        postsByLink[account] = posts
        return posts
    }
}
