import PosternModel

/// The queries. One is valid only inside the closure that `Store` hands it to.
public class Reader {
    let database: Database
    let sessionAccounts: SessionAccounts

    init(_ database: Database, _ sessionAccounts: SessionAccounts) {
        self.database = database
        self.sessionAccounts = sessionAccounts
    }

    /// Totals over some accounts. They come from counters, so they cost the same at any size.
    public func counts(in accounts: [AccountID]) throws -> Counts {
        var counts = Counts()
        try database.forEach("SELECT posts, unread, todos, open FROM counters WHERE account IN (\(each: accounts))") {
            counts.posts += try $0.next(Int.self)
            counts.unreadPosts += try $0.next(Int.self)
            counts.todos += try $0.next(Int.self)
            counts.openTodos += try $0.next(Int.self)
        }
        return counts
    }

    public func authors(in account: AccountID) throws -> [Author] {
        try database.all("SELECT id, name, username, email FROM authors WHERE account = \(account) ORDER BY name") {
            Author(id: try $0.next(), name: try $0.next(), username: try $0.next(), email: try $0.next())
        }
    }
}

public struct Counts: Hashable, Sendable {
    public var posts: Int = 0
    public var unreadPosts: Int = 0
    public var todos: Int = 0
    public var openTodos: Int = 0

    public init() {}
}
