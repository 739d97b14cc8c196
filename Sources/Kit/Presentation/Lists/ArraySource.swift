/// A list source for rows that are already in memory.
public struct ArraySource<Row: Identifiable & Equatable>: ListSource {
    private let rows: [Row]
    private let indices: [Row.ID: Int]

    /// - Parameter rows: In list order, each with an id of its own.
    public init(_ rows: [Row]) {
        self.rows = rows
        indices = Dictionary(zip(rows.map(\.id), rows.indices)) { first, _ in first }
    }

    public func count() -> Int { rows.count }

    public func first(_ limit: Int) -> [Row] { Array(rows.prefix(limit)) }

    public func last(_ limit: Int) -> [Row] { rows.suffix(limit) }

    public func rows(after row: Row, limit: Int) -> [Row] {
        indices[row.id].map { Array(rows[($0 + 1)...].prefix(limit)) } ?? []
    }

    public func rows(before row: Row, limit: Int) -> [Row] { rows[..<index(of: row)].suffix(limit) }

    public func row(withID id: Row.ID) -> Row? { indices[id].map { rows[$0] } }

    public func index(of row: Row) -> Int { indices[row.id] ?? 0 }
}
