import PosternModel

/// Finds the posts of a backup that this computer has fetched from their server itself.
///
/// A server keeps no UUID for a post, so each computer makes up its own. The address is the same on both.
struct SyncedTwins {
    /// The UUID here of each post that was found, by its UUID in the file.
    private(set) var uuids: [String: String] = [:]
    private var postsByLink: [AccountID: [String: ItemID]] = [:]

    /// A post that says something else in the file has no twin, so that its text is not lost.
    mutating func find(_ post: PortableItem<PostContent>, among accounts: [Account], in reader: Reader) throws -> Bool {
        guard let uuid = post.uuid, let link = post.content.link,
            let account = accounts.first(where: { $0.kind != .local && $0.name == post.account }),
            let id = try posts(in: account.id, reader: reader)[link],
            let twin = try reader.item(PostContent.self, id, in: [account.id]), twin.uuid != uuid,
            twin.content.differences(from: post.content).isDisjoint(with: [.title, .body])
        else { return false }
        uuids[uuid] = twin.uuid
        return true
    }

    private mutating func posts(in account: AccountID, reader: Reader) throws -> [String: ItemID] {
        if let known = postsByLink[account] { return known }
        let pairs = try reader.database.all(
            "SELECT link, id FROM posts WHERE account = \(account) AND link IS NOT NULL AND NOT deleted"
        ) { (try $0.next(String.self), try $0.next(ItemID.self)) }
        let posts = Dictionary(pairs) { first, _ in first }
        postsByLink[account] = posts
        return posts
    }
}
