import PosternModel

/// An item that is ready to be sent, as it was at one moment.
public struct Outgoing<Content: ItemContent>: Sendable {
    /// An earlier write of which it is not known what became.
    public enum Doubt: Sendable {
        /// - Parameters:
        ///   - isLikely: False when the failure suggests that the request never got through.
        ///   - claimedID: The id that a server which may only pretend to store has answered with.
        case creation(sent: Content, isLikely: Bool, claimedID: String?)
        case change(sent: Content)
    }

    public let item: Item<Content>
    public let isDeleted: Bool
    /// The item's content, with the server's ids for references.
    public let content: Content
    /// The server's copy; nil when it has none. If the item has a `remoteID` all the same, it is in the trash.
    public let base: RemoteItem<Content>?
    /// The fields to send: those that differ from the base, or all for an item that the server lacks.
    public let fields: Set<FieldName>
    public let original: String?
    public let finishesCreation: Bool
    public let doubt: Doubt?
    /// Whether the last attempt to send it failed.
    public let hasFailed: Bool
}

/// Why an item stays in the outbox after its turn.
public enum Setback: Hashable, Sendable {
    /// It is tried again at a later sync.
    ///
    /// - Parameter isUndelivered: Whether the failure suggests that the request never got through.
    case postponed(reason: String, wait: Duration?, isUndelivered: Bool)
    case refused(reason: String)
    case held
    case uncertain
    case notStored
}
