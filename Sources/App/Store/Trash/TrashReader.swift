import FoundationEssentials
import PosternModel

/// What is in the trash, the latest first.
public struct TrashReader {
    let database: Database

    /// It comes from counters, so it costs the same at any size.
    public func count(of kinds: [ItemKind] = ItemKind.allCases, in accounts: [AccountID]) throws -> Int {
        try database.value(
            "SELECT sum(total) FROM trashCounts WHERE account IN (\(each: accounts)) AND kind IN (\(each: kinds))") ?? 0
    }

    /// Up to `limit` entries next to `start`, in the list's order.
    public func entries(
        of kinds: [ItemKind] = ItemKind.allCases, in accounts: [AccountID],
        from start: ListStart<TrashEntry.Place> = .top,
        limit: Int = .max
    ) throws -> [TrashEntry] {
        let direction: SQL = start.isBackwards ? "ASC" : "DESC"
        let entries = try entries(
            where: """
                \(scope(kinds, accounts)) AND \(beyond(start))
                ORDER BY removed \(direction), trash.id \(direction) LIMIT \(limit)
                """)
        return start.isBackwards ? entries.reversed() : entries
    }

    /// Nil unless the item is in the trash of one of `accounts`.
    public func entry(_ id: TrashEntry.ID, in accounts: [AccountID]) throws -> TrashEntry? {
        try entries(where: "kind = \(id.kind) AND item = \(id.item) AND +trash.account IN (\(each: accounts))").first
    }

    /// How many entries come before `place`. This walks an index up to there.
    public func index(of place: TrashEntry.Place, among kinds: [ItemKind], in accounts: [AccountID]) throws -> Int {
        try database.count("trash WHERE \(scope(kinds, accounts)) AND \(beyond(.before(place)))")
    }

    /// The entries of one account that were removed for one reason within a stretch of time.
    public func entries(in account: AccountID, reason: TrashReason, removed: ClosedRange<Date>) throws -> [TrashEntry] {
        try entries(
            where: """
                +trash.account = \(account) AND reason = \(reason)
                AND removed BETWEEN \(removed.lowerBound) AND \(removed.upperBound) ORDER BY trash.id
                """)
    }

    /// The to-dos in the trash that are directly beneath this one.
    public func subtasks(of todo: TrashEntry) throws -> [TrashEntry] {
        try entries(
            where: """
                kind = \(ItemKind.todo)
                AND item IN (SELECT id FROM todos WHERE account = \(todo.account) AND parent = \(todo.uuid))
                """)
    }

    /// The entries of any account whose time is up.
    public func expired(at now: Date) throws -> [TrashEntry.ID] {
        try database.all("SELECT kind, item FROM trash WHERE keptUntil <= \(now)") {
            TrashEntry.ID(try $0.next(), try $0.next())
        }
    }

    /// How many items each sync removed of each kind, among those that the person has not seen in the trash.
    public func unseenRemovals(in account: AccountID) throws -> [(kind: ItemKind, count: Int)] {
        try database.all(
            "SELECT kind, count(*) FROM trash WHERE account = \(account) AND unseen GROUP BY removed, kind"
        ) {
            (try $0.next(), try $0.next())
        }
    }

    private func scope(_ kinds: [ItemKind], _ accounts: [AccountID]) -> SQL {
        "+trash.account IN (\(each: accounts)) AND +kind IN (\(each: kinds))"
    }

    private func beyond(_ start: ListStart<TrashEntry.Place>) -> SQL {
        guard let place = start.place else { return "TRUE" }
        let comparison: SQL = start.isBackwards ? ">" : "<"
        return "(removed, trash.id) \(comparison) (\(place.removed), \(place.sequence))"
    }

    private func entries(where condition: SQL) throws -> [TrashEntry] {
        func ofItem(_ column: (ItemKind) -> SQL) -> SQL {
            let cases: [SQL] = ItemKind.allCases.map {
                "WHEN \($0) THEN (SELECT \(column($0)) FROM \(table: $0) WHERE id = trash.item)"
            }
            return "CASE kind \(cases.joined(by: " ")) END"
        }
        return try database.all(
            """
            SELECT kind, item, removed, trash.id, account, reason, keptUntil, \(ofItem { _ in "uuid" }), \(ofItem(\.labelColumn)),
                kind = \(ItemKind.todo) AND EXISTS (SELECT TRUE FROM todos WHERE id = trash.item AND tickOf IS NOT NULL)
            FROM trash WHERE \(condition)
            """
        ) { row in
            TrashEntry(
                id: TrashEntry.ID(try row.next(), try row.next()),
                place: TrashEntry.Place(removed: try row.next(), sequence: try row.next()), account: try row.next(),
                reason: try row.next(), keptUntil: try row.next(), uuid: try row.next(), label: try row.next(),
                isTick: try row.next())
        }
    }
}
