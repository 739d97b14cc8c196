import PosternModel
import PosternPresentation
import PosternStore

/// Feeds the kit's list with the results of a search, reading only the rows that are looked at.
struct SearchResultSource<Row: ItemRow>: ListSource {
    let store: Store
    let listing: Listing<Row>
    let ids: [ItemID]

    func count() -> Int { ids.count }

    func first(_ limit: Int) throws -> [Row] { try rows(ids, limit: limit) }

    func last(_ limit: Int) throws -> [Row] { try rows(ids.reversed(), limit: limit).reversed() }

    func rows(after row: Row, limit: Int) throws -> [Row] { try rows(ids.dropFirst(index(of: row) + 1), limit: limit) }

    func rows(before row: Row, limit: Int) throws -> [Row] {
        try rows(ids.prefix(index(of: row)).reversed(), limit: limit).reversed()
    }

    func row(withID id: ItemID) throws -> Row? { ids.contains(id) ? try rows([id], limit: 1).first : nil }

    func index(of row: Row) -> Int { ids.firstIndex(of: row.id) ?? 0 }

    /// Passes over any that have gone since the search.
    private func rows(_ candidates: some Sequence<ItemID>, limit: Int) throws -> [Row] {
        try store.read { reader in
            var rows: [Row] = []
            for id in candidates {
                if let row = try reader.listings.row(of: listing, id: id) { rows.append(row) }
                if rows.count == limit { break }
            }
            return rows
        }
    }
}
