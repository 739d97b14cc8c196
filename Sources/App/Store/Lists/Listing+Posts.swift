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
