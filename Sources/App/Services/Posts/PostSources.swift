import PosternModel
import PosternStore

/// Names the feed or the site that a post is from.
public struct PostSources: Sendable {
    private let feedTitles: [String: String]
    private let sites: [AccountID: String]

    init(in accounts: [Account], reader: Reader) throws {
        let feeds = try reader.feeds.all(in: accounts.map(\.id))
        feedTitles = Dictionary(uniqueKeysWithValues: feeds.map { ($0.uuid, $0.title) })
        sites = Dictionary(uniqueKeysWithValues: accounts.map { ($0.id, $0.site) }).compactMapValues { $0 }
    }

    /// Nil for a post that is only on this computer.
    public func name(of post: Post) -> String? { post.feed.flatMap { feedTitles[$0] } ?? sites[post.account] }
}

extension PostService {
    public func sources(in accounts: [Account]) -> Query<PostSources> {
        items.store.query { try PostSources(in: accounts, reader: $0) }
    }
}
