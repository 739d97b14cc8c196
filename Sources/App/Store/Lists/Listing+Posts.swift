import PosternModel

extension Listing where Element == PostRow {
    public static func posts(in accounts: [AccountID], filter: PostFilter = .all, order: PostOrder = .newest) -> Listing
    {
        // SQLite uses a partial index only for a query that repeats the index's condition.
        let condition: SQL =
            switch filter {
            case .all: "TRUE"
            case .unread: "unread"
            case .starred: "starred"
            case .status(.published): "status = 'published'"
            case .status(let status): "status <> 'published' AND status = \(status)"
            }
        var listing = Listing(in: accounts, where: condition, key: order == .title ? "titleKey" : "dateKey")
        listing.isReversed = order == .oldest
        listing.counter = { try TallyReader(database: $0).count(of: filter, in: accounts) }
        return listing
    }

    /// This list of unread posts, in which these posts stay when they have been read.
    public func keepingRead(_ ids: Set<ItemID>) -> Listing {
        guard !ids.isEmpty else { return self }
        let array = "[" + ids.map(\.description).joined(separator: ",") + "]"
        let isKept: SQL = "NOT unread AND id IN (SELECT value FROM json_each(\(array)))"
        var listing = self
        // Naming their keys lets SQLite seek them in the index, rather than walk all of it.
        listing.parts.append(Part(condition: "\(key) IN (SELECT \(key) FROM posts WHERE \(isKept)) AND \(isKept)"))
        listing.counter = { [accounts] database in
            try TallyReader(database: database).count(of: .unread, in: accounts)
                + database.count("posts WHERE \(isKept) AND +account IN (\(each: accounts)) AND NOT deleted")
        }
        return listing
    }

    /// Newest first.
    public static func posts(by author: Author, in accounts: [AccountID]) -> Listing {
        Listing(in: accounts, where: "authorID = \(author.id)", key: "dateKey")
    }

    private init(in accounts: [AccountID], where condition: SQL, key: SQL) {
        let columns: SQL = """
            account, substr(title, 1, 500), author, date, status, unread, starred, comments, \
            \(ItemKind.post.isPendingColumn)
            """
        self.init(accounts: accounts, parts: [Part(condition: condition)], key: key, columns: columns) { place, row in
            PostRow(
                place: place, account: try row.next(), title: try row.next(), author: try row.next(),
                date: try row.next(), status: try row.next(), isUnread: try row.next(), isStarred: try row.next(),
                comments: try row.next(), isPending: try row.next())
        }
    }
}
