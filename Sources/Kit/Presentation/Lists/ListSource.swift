/// Rows in a fixed order, read a few at a time from beside a row already seen.
///
/// Nothing is asked for by index, so a database can answer from the row's own sort key at a cost that does not grow
/// with the list. Every method returns rows in list order, and `limit` is at least 1.
@MainActor
public protocol ListSource<Row> {
    associatedtype Row: Identifiable & Equatable

    /// How many rows there are. This must be cheap.
    func count() throws -> Int
    func first(_ limit: Int) throws -> [Row]
    func last(_ limit: Int) throws -> [Row]
    /// The rows that follow `row`'s sort key. `row` itself may be gone.
    func rows(after row: Row, limit: Int) throws -> [Row]
    /// The rows nearest before `row`'s sort key. `row` itself may be gone.
    func rows(before row: Row, limit: Int) throws -> [Row]
    /// The row as it is now, or nil if it has left the list.
    func row(withID id: Row.ID) throws -> Row?
    /// How many rows precede `row`. This may be costly: it is asked only after a reload or a jump to an item, and only
    /// when the row is more than a screen from both ends.
    func index(of row: Row) throws -> Int
}
