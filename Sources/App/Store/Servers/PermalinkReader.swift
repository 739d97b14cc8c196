import PosternModel

/// The addresses that a site has given its posts.
public struct PermalinkReader {
    let database: Database

    /// That of the newest published post, with the slug that it was made from.
    public func newest(of type: PostType, in account: AccountID) throws -> (link: String, slug: String)? {
        try database.first(
            """
            SELECT link, slug FROM posts
            WHERE account = \(account) AND NOT deleted AND type = \(type) AND status = \(PostStatus.published)
                AND link IS NOT NULL AND slug IS NOT NULL
                AND id NOT IN (SELECT item FROM outbox WHERE kind = \(only: ItemKind.post))
            ORDER BY dateKey LIMIT 1
            """
        ) { (link: try $0.next(), slug: try $0.next()) }
    }
}

extension Reader {
    public var permalinks: PermalinkReader { PermalinkReader(database: database) }
}
