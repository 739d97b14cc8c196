/// A server's copy of an item, ready to be compared with the copy here: its references are UUIDs.
public struct ServerCopy<Content: ItemContent>: Hashable, Sendable {
    public let content: Content
    /// The fields that are left for the second request of its creation.
    public let unfinishedFields: Set<FieldName>
    /// Whether the server's own text for the item is the same as at the last sync.
    public let hasSameOriginal: Bool
    /// Whether the server has gone back to this copy from a later one, as when it is restored from a backup.
    public var isReverted: Bool = false

    public init(_ content: Content, unfinishedFields: Set<FieldName> = [], hasSameOriginal: Bool = false) {
        self.content = content
        self.unfinishedFields = unfinishedFields
        self.hasSameOriginal = hasSameOriginal
    }
}
