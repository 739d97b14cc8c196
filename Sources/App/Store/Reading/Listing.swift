import PosternModel

/// A row's place in its list. Rows are found by place, never by number, so a page costs the same anywhere.
public struct ListPlace: Hashable, Sendable {
    let key: FieldValue
    let id: ItemID
}

/// The part of an item that a list shows.
public protocol ItemRow: Identifiable, Hashable, Sendable where ID == ItemID {
    associatedtype Content: ItemContent
    var account: AccountID { get }
    var place: ListPlace { get }
}

/// Items of one kind in one order, read a few rows at a time.
public struct Listing<Element: ItemRow>: Equatable, Sendable {
    public enum Start: Sendable {
        case top
        case bottom
        case after(ListPlace)
        case before(ListPlace)
    }

    let accounts: [AccountID]
    let condition: SQL
    /// What the rows are ordered by, before their id. An index on the account and this makes a page cheap.
    let key: SQL
    /// The counter that holds the number of rows, if there is one.
    let counter: (@Sendable (Counts) -> Int)?
    let columns: SQL
    let makeElement: @Sendable (ListPlace, inout Row) throws -> Element

    public static func == (left: Listing, right: Listing) -> Bool {
        (left.accounts, left.condition, left.key) == (right.accounts, right.condition, right.key)
    }

    fileprivate var kind: ItemKind { Element.Content.kind }

    /// The stretches of the index that lie beyond `start`. SQLite seeks each of them, which it would not do for a
    /// comparison of `(key, id)` pairs or for several accounts at once.
    fileprivate func ranges(from start: Start) -> [SQL] {
        let bounds: [SQL] =
            switch start {
            case .top, .bottom: ["TRUE"]
            case .after(let place): ["\(key) = \(place.key) AND id > \(place.id)", "\(key) > \(place.key)"]
            case .before(let place): ["\(key) = \(place.key) AND id < \(place.id)", "\(key) < \(place.key)"]
            }
        return accounts.flatMap { account in
            bounds.map { "FROM \(table: kind) WHERE account = \(account) AND NOT deleted AND \(condition) AND \($0)" }
        }
    }

    fileprivate func element(_ row: inout Row) throws -> Element {
        try makeElement(ListPlace(key: try row.next(), id: try row.next()), &row)
    }
}

extension Reader {
    /// Up to `limit` rows next to `start`, in the list's order.
    public func rows<Element>(
        of listing: Listing<Element>, from start: Listing<Element>.Start, limit: Int
    ) throws -> [Element] {
        guard !listing.accounts.isEmpty else { return [] }
        let isBackward =
            switch start {
            case .bottom, .before: true
            case .top, .after: false
            }
        let order: SQL = isBackward ? "ORDER BY 1 DESC, 2 DESC LIMIT \(limit)" : "ORDER BY 1, 2 LIMIT \(limit)"
        let pages: [SQL] = listing.ranges(from: start).map {
            "SELECT * FROM (SELECT \(listing.key), id, \(listing.columns) \($0) \(order))"
        }
        let rows = try database.all("\(pages.joined(by: " UNION ALL ")) \(order)", listing.element)
        return isBackward ? rows.reversed() : rows
    }

    /// The item's row as it is now, unless it has left the list.
    public func row<Element>(of listing: Listing<Element>, id: ItemID) throws -> Element? {
        try database.all(
            """
            SELECT \(listing.key), id, \(listing.columns) FROM \(table: listing.kind)
            WHERE id = \(id) AND +account IN (\(each: listing.accounts)) AND NOT deleted AND \(listing.condition)
            """, listing.element
        ).first
    }

    public func count<Element>(of listing: Listing<Element>) throws -> Int {
        guard let counter = listing.counter else { return try count(listing.ranges(from: .top)) }
        return counter(try counts(in: listing.accounts))
    }

    /// How many rows come before `place`. This walks the index up to there.
    public func index<Element>(of place: ListPlace, in listing: Listing<Element>) throws -> Int {
        try count(listing.ranges(from: .before(place)))
    }

    /// Hands over the whole items in the list's order, holding only a page of them at a time.
    public func forEachItem<Element>(
        of listing: Listing<Element>, limit: Int = .max, _ body: (Item<Element.Content>) throws -> Void
    ) throws {
        var start = Listing<Element>.Start.top
        var remaining = limit
        while remaining > 0 {
            let page = try rows(of: listing, from: start, limit: min(remaining, 500))
            guard let last = page.last else { return }
            for row in page { try body(stored(Element.Content.self, row.id).item) }
            remaining -= page.count
            start = .after(last.place)
        }
    }

    private func count(_ ranges: [SQL]) throws -> Int {
        try ranges.reduce(0) { try $0 + (database.value("SELECT count(*) \($1)") ?? 0) }
    }
}
