import FoundationEssentials
import PosternModel

/// How to-dos stand towards each other.
public struct OutlineReader {
    /// A tag with no more to-dos than this is rare: a page of them may lie anywhere in an index.
    private static let rareTagSize: Int = 400

    let database: Database

    /// A view as a screen shows it: in its own order, without what is folded away or has not started.
    public func listing(of view: TodoFilter, in accounts: [AccountID], includingCompleted: Bool, now: Date, zone: Zone)
        throws -> Listing<TodoRow>
    {
        var listing = Listing.todos(
            in: accounts, filter: view, includingCompleted: includingCompleted, completedLast: true,
            arrangedIn: try order(of: view), now: now, zone: zone)
        if case .tag(let name) = view {
            let size = try TallyReader(database: database).todos(by: .tag, named: name, in: accounts)?.total ?? 0
            listing.isFoundByID = size <= Self.rareTagSize
        }
        return listing
    }

    public func order(of view: TodoFilter) throws -> TodoOrder {
        guard let name = view.orderName else { return .due }
        return try database.value("SELECT sorting FROM todoOrders WHERE list = \(name)") ?? .due
    }

    /// Where a to-do is among its siblings when they are ordered by hand.
    public func sibling(_ id: ItemID) throws -> ManualOrder.Sibling? { try siblings(where: "id = \(id)").first }

    /// The to-dos directly beneath this one, in their order.
    public func subtasks(of id: ItemID) throws -> [ManualOrder.Sibling] {
        try siblings(where: "\(OutlineNode.isChild(of: id)) ORDER BY 2, 1")
    }

    /// Nil unless the lists have it as a subtask.
    public func parent(of id: ItemID) throws -> ItemID? {
        try database.value("SELECT parentID FROM todos WHERE id = \(id)")
    }

    /// Those of these to-dos that are open, have subtasks and do not repeat.
    public func openParents(among ids: [ItemID]) throws -> [ItemID] {
        try database.all(
            """
            SELECT todos.id FROM json_each(\(ids.jsonArray)) AS wanted CROSS JOIN todos ON todos.id = wanted.value
            WHERE subtasks > 0 AND NOT completed AND recurrence IS NULL
            """
        ) { try $0.next() }
    }

    /// Every row of a list that is nobody's subtask, from the top down.
    public func roots(in listing: Listing<TodoRow>) throws -> [ManualOrder.Sibling] {
        let ids = try ListingReader(database: database).ids(of: listing)
        let roots = try siblings(where: "id IN (\(json: ids)) AND parentID IS NULL")
        let byID = Dictionary(roots.map { ($0.id, $0) }) { first, _ in first }
        return ids.compactMap { byID[$0] }
    }

    /// Up to `limit` rows of a list that are nobody's subtask, the nearest to `start` first.
    public func roots(in listing: Listing<TodoRow>, from start: ListStart<ListPlace>, limit: Int) throws
        -> [ManualOrder.Sibling]
    {
        var siblings = listing
        for index in siblings.parts.indices {
            siblings.parts[index].condition = "\(listing.parts[index].condition) AND parentID IS NULL"
        }
        let rows = try ListingReader(database: database).rows(of: siblings, from: start, limit: limit)
        return try (start.isBackwards ? rows.reversed() : rows).compactMap { try sibling($0.id) }
    }

    /// How many open to-dos of All, a list or a tag start after today.
    public func laterCount(of view: TodoFilter = .all, in accounts: [AccountID], now: Date, zone: Zone) throws -> Int {
        try HiddenCounts(accounts: accounts, database: database).waiting(
            in: view, during: .afterToday(at: now, zone: zone))
    }

    /// The same for each list, or each tag, that has any.
    public func laterCounts(by grouping: TallyReader.Grouping, in accounts: [AccountID], now: Date, zone: Zone) throws
        -> [String: Int]
    {
        try HiddenCounts(accounts: accounts, database: database).waiting(
            by: grouping, during: .afterToday(at: now, zone: zone))
    }

    /// When the next open to-do that is due at a time of day becomes overdue. Times on the local clock count only today.
    public func nextOverdue(in account: AccountID, now: Date, zone: Zone) throws -> Date? {
        func first(timed: Bool, from seconds: Int) throws -> Int? {
            let key: Int? = try database.value(
                """
                SELECT dueKey FROM todos
                WHERE account = \(account) AND NOT deleted AND completed = 0 AND timed = \(timed)
                    AND dueKey >= \(DueRange.key(seconds))
                ORDER BY dueKey LIMIT 1
                """)
            return key.map { $0 / DueRange.key(1) }
        }
        let wall = zone.wallTime(at: now)
        let midnight = wall.day.number * Day.seconds
        var dates =
            try first(timed: true, from: now.wholeSeconds).map { [Date(timeIntervalSince1970: Double($0))] } ?? []
        if let local = try first(timed: false, from: midnight + max(wall.seconds, 1)), local < midnight + Day.seconds {
            dates.append(zone.date(at: WallTime(day: wall.day, seconds: local - midnight)))
        }
        return dates.map { $0 + 1 }.filter { $0 > now }.min()
    }

    private func siblings(where condition: SQL) throws -> [ManualOrder.Sibling] {
        try database.all("SELECT id, \(OutlineNode.position) FROM todos WHERE \(condition)") {
            ManualOrder.Sibling(id: try $0.next(), position: try $0.next())
        }
    }
}
