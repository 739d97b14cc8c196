/// A row's place in its list. Rows are found by place, never by number, so a page costs the same anywhere.
public struct ListPlace: Hashable, Sendable {
    /// The value that the list is sorted by.
    public let key: FieldValue
    /// Orders the rows that have the same key.
    public let tieBreaker: FieldValue
    public let id: ItemID

    public init(key: FieldValue, tieBreaker: FieldValue, id: ItemID) {
        self.key = key
        self.tieBreaker = tieBreaker
        self.id = id
    }
}
