import PosternModel

/// The counts that the sidebar shows. They come from counters, so they cost the same at any size.
public struct TallyReader {
    /// How many to-dos have a list or a tag.
    public struct Tally: Equatable, Sendable {
        public let name: String
        public let total: Int
        public let open: Int
    }

    public enum Grouping: String, FieldConvertible, Sendable {
        case list, tag
    }

    let database: Database

    public func count(of filter: PostFilter, in accounts: [AccountID]) throws -> Int {
        let summaries = SummaryReader(database: database)
        switch filter {
        case .all: return try summaries.counts(in: accounts).posts
        case .unread: return try summaries.counts(in: accounts).unreadPosts
        case .starred: return try total(where: "subject = 'starred'", in: accounts)
        case .status(.published):
            return try count(of: .all, in: accounts) - total(where: "subject = 'status'", in: accounts)
        case .status(let status): return try total(where: "subject = 'status' AND name = \(status)", in: accounts)
        case .pages: return try total(where: "subject = 'pages'", in: accounts)
        case .feed(let uuid): return try total(where: "subject = 'feed' AND name = \(uuid)", in: accounts)
        case .folder(let name):
            return try total(
                where: "subject = 'feed' AND name IN (SELECT uuid FROM feeds WHERE folder = \(name))", in: accounts)
        case .muted: return try database.count("posts WHERE account IN (\(each: accounts)) AND NOT deleted AND muted")
        }
    }

    /// How many unread articles each feed has, by its UUID.
    public func unreadByFeed(in accounts: [AccountID]) throws -> [String: Int] {
        let feeds = try tallies(where: "subject = 'feed'", in: accounts)
        return Dictionary(uniqueKeysWithValues: feeds.map { ($0.name, $0.open) })
    }

    /// How many comments are new, or wait for a moderator.
    public func inbox(in accounts: [AccountID]) throws -> Int {
        try total(where: "subject = 'inbox'", in: accounts)
    }

    /// Each list, or each tag, that a to-do has.
    public func todos(by grouping: Grouping, in accounts: [AccountID]) throws -> [Tally] {
        try tallies(where: "subject = \(grouping)", in: accounts)
    }

    /// Nil if no to-do has that list or tag.
    func todos(by grouping: Grouping, named name: String, in accounts: [AccountID]) throws -> Tally? {
        try tallies(where: "subject = \(grouping) AND name = \(name)", in: accounts).first
    }

    private func total(where condition: SQL, in accounts: [AccountID]) throws -> Int {
        try tallies(where: condition, in: accounts).map(\.total).reduce(0, +)
    }

    private func tallies(where condition: SQL, in accounts: [AccountID]) throws -> [Tally] {
        try database.all(
            """
            SELECT name, sum(total), sum(open) FROM tallies
            WHERE account IN (\(each: accounts)) AND \(condition) AND total > 0 GROUP BY name
            """
        ) { Tally(name: try $0.next(), total: try $0.next(), open: try $0.next()) }
    }
}
