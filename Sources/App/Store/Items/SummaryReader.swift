import PosternModel

/// Facts about many items at once, read without their bodies.
public struct SummaryReader {
    let database: Database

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

    /// In the order of `ids`, leaving out those that are deleted or outside `accounts`.
    public func posts(_ ids: some Sequence<ItemID>, in accounts: [AccountID]) throws -> [PostSummary] {
        try database.all("SELECT item.id, account, status, date, unread, starred \(source(.post, ids, in: accounts))") {
            PostSummary(
                id: try $0.next(), account: try $0.next(), status: try $0.next(), date: try $0.next(),
                isUnread: try $0.next(), isStarred: try $0.next())
        }
    }

    /// In the order of `ids`, leaving out those that are deleted or outside `accounts`.
    public func todos(_ ids: some Sequence<ItemID>, in accounts: [AccountID]) throws -> [TodoSummary] {
        try database.all("SELECT item.id, account, completed \(source(.todo, ids, in: accounts))") {
            TodoSummary(id: try $0.next(), account: try $0.next(), isCompleted: try $0.next())
        }
    }

    /// The names of the lists that hold a to-do.
    public func listNames(in accounts: [AccountID]) throws -> [String] {
        var names: Set<String> = []
        for account in accounts {
            var last = ""
            // Seeking from name to name costs the same however long the lists are.
            while let name: String = try database.value(
                "SELECT list FROM todos WHERE account = \(account) AND NOT deleted AND list > \(last) ORDER BY list LIMIT 1"
            ) {
                names.insert(name)
                last = name
            }
        }
        return names.sorted()
    }

    /// The ids are bound as one JSON array, since a statement takes only so many values.
    private func source(_ kind: ItemKind, _ ids: some Sequence<ItemID>, in accounts: [AccountID]) -> SQL {
        """
        FROM json_each(\(ids.jsonArray)) AS wanted CROSS JOIN \(table: kind) AS item ON item.id = wanted.value
        WHERE +account IN (\(each: accounts)) AND NOT deleted
        """
    }
}
