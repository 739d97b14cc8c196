import PosternModel

/// The rows of a list, a window at a time.
public struct ListingReader {
    let database: Database

    /// Up to `limit` rows next to `start`, in the list's order.
    public func rows<Element>(of listing: Listing<Element>, from start: Listing<Element>.Start, limit: Int) throws
        -> [Element]
    {
        guard !listing.accounts.isEmpty else { return [] }
        let isDescending = listing.isDescending(from: start)
        let direction: SQL = isDescending ? "DESC" : "ASC"
        let pages: [SQL] = listing.indexRanges(from: start).map { part, source in
            """
            SELECT * FROM (SELECT \(listing.place(in: part)), \(listing.columns) FROM \(source) \
            ORDER BY \(listing.key) \(direction), \(listing.tieBreaker) \(direction) LIMIT \(limit))
            """
        }
        let rows = try database.all(
            "\(pages.unionAll) ORDER BY 1 \(direction), 2 \(direction) LIMIT \(limit)", listing.element
        )
        return start.isBackwards ? rows.reversed() : rows
    }

    /// The item's row as it is now, unless it has left the list.
    public func row<Element>(of listing: Listing<Element>, id: ItemID) throws -> Element? {
        let candidates: [SQL] = listing.parts.map { part in
            """
            SELECT \(listing.place(in: part)), \(listing.columns) FROM \(table: Element.Content.kind) \
            WHERE id = \(id) AND +account IN (\(each: listing.accounts)) AND NOT deleted AND \(part.membership(by: listing.key))
            """
        }
        return try database.all(candidates.unionAll, listing.element).first
    }

    public func count<Element>(of listing: Listing<Element>) throws -> Int {
        try listing.counter?(database) ?? count(listing.indexRanges(from: .top).map(\.source))
    }

    /// How many rows come before `place`. This walks the index up to there.
    public func index<Element>(of place: ListPlace, in listing: Listing<Element>) throws -> Int {
        try count(listing.indexRanges(from: .before(place)).map(\.source))
    }

    /// How many rows come after `place`. This walks the index from there.
    public func count<Element>(after place: ListPlace, in listing: Listing<Element>) throws -> Int {
        try count(listing.indexRanges(from: .after(place)).map(\.source))
    }

    /// Every item of the list, in order.
    public func ids<Element>(of listing: Listing<Element>) throws -> [ItemID] { try ids(of: listing, where: "TRUE") }

    /// Hands over the whole items in the list's order, holding only a page of them at a time.
    public func forEachItem<Element>(
        of listing: Listing<Element>, limit: Int = .max, _ body: (Item<Element.Content>) throws -> Void
    ) throws {
        var start = Listing<Element>.Start.top
        var remaining = limit
        let items = ItemReader(database: database)
        while remaining > 0 {
            let page = try rows(of: listing, from: start, limit: min(remaining, 500))
            guard let last = page.last else { return }
            for row in page { try body(items.stored(Element.Content.self, row.id).item) }
            remaining -= page.count
            start = .after(last.place)
        }
    }

    func ids<Element>(of listing: Listing<Element>, where condition: SQL) throws -> [ItemID] {
        guard !listing.accounts.isEmpty else { return [] }
        let selections: [SQL] = listing.indexRanges(from: .top).map {
            "SELECT \(listing.place(in: $0.part)) FROM \($0.source) AND \(condition)"
        }
        let ids = try database.ids("\(selections.unionAll) ORDER BY 1, 2", inColumn: 2)
        return listing.isReversed ? ids.reversed() : ids
    }

    private func count(_ sources: [SQL]) throws -> Int {
        try sources.reduce(0) { try $0 + database.count($1) }
    }
}
