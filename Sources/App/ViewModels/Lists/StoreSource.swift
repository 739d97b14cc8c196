import PosternModel
import PosternPresentation
import PosternStore

/// Feeds the kit's list from a listing in the store. A new one is made whenever the store changes.
final class StoreSource<Row: ItemRow>: ListSource {
    /// Scrolling asks for one row at a time, and a query costs more than many rows do.
    private static var leastRead: Int { 32 }

    private let store: Store
    private let listing: Listing<Row>
    private let isNearEnd: Bool
    private var knownCount: Int?
    /// The neighbouring rows that were last read.
    private var stretch: [Row] = []

    /// - Parameter isNearEnd: Whether the cursor was last in the second half, and so is sooner counted from the end.
    init(store: Store, listing: Listing<Row>, isNearEnd: Bool) {
        self.isNearEnd = isNearEnd
        self.store = store
        self.listing = listing
    }

    func count() throws -> Int {
        let count = try knownCount ?? store.read { try $0.listings.count(of: listing) }
        knownCount = count
        return count
    }

    func first(_ limit: Int) throws -> [Row] { try rows(from: .top, limit: limit) }
    func last(_ limit: Int) throws -> [Row] { try rows(from: .bottom, limit: limit) }
    func rows(after row: Row, limit: Int) throws -> [Row] {
        if let index = stretch.firstIndex(of: row), index + limit < stretch.count {
            return Array(stretch[(index + 1)...].prefix(limit))
        }
        stretch = try [row] + rows(from: .after(row.place), limit: max(limit, Self.leastRead))
        return Array(stretch.dropFirst().prefix(limit))
    }

    func rows(before row: Row, limit: Int) throws -> [Row] {
        if let index = stretch.firstIndex(of: row), index >= limit {
            return stretch[..<index].suffix(limit)
        }
        stretch = try rows(from: .before(row.place), limit: max(limit, Self.leastRead)) + [row]
        return stretch.dropLast().suffix(limit)
    }

    func row(withID id: ItemID) throws -> Row? { try store.read { try $0.listings.row(of: listing, id: id) } }
    func index(of row: Row) throws -> Int {
        guard isNearEnd else { return try store.read { try $0.listings.index(of: row.place, in: listing) } }
        return try count() - 1 - store.read { try $0.listings.count(after: row.place, in: listing) }
    }

    private func rows(from start: Listing<Row>.Start, limit: Int) throws -> [Row] {
        try store.read { try $0.listings.rows(of: listing, from: start, limit: limit) }
    }
}
