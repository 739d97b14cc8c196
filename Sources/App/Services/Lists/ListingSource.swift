import PosternModel
import PosternPresentation
import PosternStore

/// Feeds the kit's list from a listing in the store.
final class ListingSource<Row: ItemRow>: ListSource {
    /// Scrolling asks for one row at a time, and a query costs more than many rows do.
    private static var readAhead: Int { 32 }

    private let store: Store
    private let listing: Listing<Row>
    private let isNearEnd: Bool
    private var knownCount: Int?
    /// The neighbouring rows that were last read.
    private var cached: [Row] = []

    init(store: Store, listing: Listing<Row>, isNearEnd: Bool) {
        self.store = store
        self.listing = listing
        self.isNearEnd = isNearEnd
    }

    func count() throws -> Int {
        let count = try knownCount ?? store.read { try $0.listings.count(of: listing) }
        knownCount = count
        return count
    }

    func first(_ limit: Int) throws -> [Row] { try rows(from: .top, limit: limit) }

    func last(_ limit: Int) throws -> [Row] { try rows(from: .bottom, limit: limit) }

    func rows(after row: Row, limit: Int) throws -> [Row] {
        if let index = cached.firstIndex(of: row), index + limit < cached.count {
            return Array(cached[(index + 1)...].prefix(limit))
        }
        cached = try [row] + rows(from: .after(row.place), limit: max(limit, Self.readAhead))
        return Array(cached.dropFirst().prefix(limit))
    }

    func rows(before row: Row, limit: Int) throws -> [Row] {
        if let index = cached.firstIndex(of: row), index >= limit {
            return cached[..<index].suffix(limit)
        }
        cached = try rows(from: .before(row.place), limit: max(limit, Self.readAhead)) + [row]
        return cached.dropLast().suffix(limit)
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
