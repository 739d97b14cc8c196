/// The part of a list that is on screen, and the cursor in it.
public struct ListWindow<Row: Equatable>: Equatable {
    public internal(set) var rows: [Row] = []
    /// The screen line of the cursor, which is its index in ``rows``.
    public internal(set) var cursor: Int = 0
    /// How many rows of the list are above the screen.
    public internal(set) var offset: Int = 0
    /// How many rows the whole list has.
    public internal(set) var count: Int = 0

    /// The row under the cursor, or nil in an empty list.
    public var selection: Row? { rows.indices.contains(cursor) ? rows[cursor] : nil }

    /// Such as "2 of 57", or nothing in an empty list.
    public var position: String { rows.isEmpty ? "" : "\(offset + cursor + 1) of \(count)" }
}
