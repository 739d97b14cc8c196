/// A copy that a server had and has no longer. It is kept so that the item is recognised if the server lists it again.
public struct LostCopy<Content: ItemContent>: Hashable, Sendable {
    public let item: ItemID
    /// The id that it had on the server, which may since have been given to another item. Nil for a creation whose
    /// reply was lost, and of which the server then showed no trace.
    public let remoteID: String?
    public let content: Content

    public var isMissingCreation: Bool { remoteID == nil }

    public init(item: ItemID, remoteID: String?, content: Content) {
        self.item = item
        self.remoteID = remoteID
        self.content = content
    }
}
