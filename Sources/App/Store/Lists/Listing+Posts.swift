import PosternModel

extension Listing where Element == PostRow {
    public static func posts(in accounts: [AccountID], filter: PostFilter = .all, order: PostOrder = .newest) -> Listing
    {
        // SQLite uses a partial index only for a query that repeats the index's condition.
        let condition: SQL =
            switch filter {
            case .all: "listed"
            case .unread: "listed AND unread"
            case .starred: "starred AND NOT repeated"
            case .status(.published): "listed AND status = 'published'"
            case .status(let status): "listed AND status <> 'published' AND status = \(status)"
            case .pages: "isPage"
            case .feed(let uuid): "feed = \(uuid) AND NOT muted"
            case .folder(let name): "folder = \(name) AND NOT muted"
            case .muted: "muted"
            }
        var listing = Listing(in: accounts, where: condition, key: order == .title ? "titleKey" : "dateKey")
        listing.isReversed = order == .oldest
        listing.counter = { try TallyReader(database: $0).count(of: filter, in: accounts) }
        return listing
    }

    /// This list of unread posts, in which these posts stay when they have been read.
    public func keepingRead(_ ids: Set<ItemID>) -> Listing {
        guard !ids.isEmpty else { return self }
        let isKept: SQL = "listed AND NOT unread AND id IN (\(json: ids))"
        var listing = self
        // Naming their keys lets SQLite seek them in the index, rather than walk all of it.
        listing.parts.append(Part(condition: "\(key) IN (SELECT \(key) FROM posts WHERE \(isKept)) AND \(isKept)"))
        listing.counter = { [accounts] database in
            try TallyReader(database: database).count(of: .unread, in: accounts)
                + database.count("posts WHERE \(isKept) AND +account IN (\(each: accounts)) AND NOT deleted")
        }
        return listing
    }

    /// This list with the pages as well, for a search to look in.
    public func includingPages() -> Listing {
        var listing = self
        listing.parts.append(Part(condition: "isPage"))
        listing.counter = nil
        return listing
    }

    /// Newest first.
    public static func posts(by author: Author, in accounts: [AccountID]) -> Listing {
        Listing(in: accounts, where: "authorID = \(author.id)", key: "dateKey")
    }

    private init(in accounts: [AccountID], where condition: SQL, key: SQL) {
        let columns: SQL = """
            account, substr(title, 1, 500), author, date, status, unread, starred, comments, \
            \(ItemKind.post.isPendingColumn), (SELECT coalesce(name, title, url) FROM feeds WHERE uuid = posts.feed)
            """
        self.init(accounts: accounts, parts: [Part(condition: condition)], key: key, columns: columns) { place, row in
            PostRow(
                place: place, account: try row.next(), title: try row.next(), author: try row.next(),
                date: try row.next(), status: try row.next(), isUnread: try row.next(), isStarred: try row.next(),
                comments: try row.next(), isPending: try row.next(), feedTitle: try row.next())
        }
    }
}
