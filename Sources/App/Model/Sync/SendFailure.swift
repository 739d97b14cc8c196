/// Why an item stays in the outbox after its turn.
public enum SendFailure: Hashable, Sendable {
    /// It is tried again at a later sync.
    ///
    /// - Parameter isUndelivered: Whether the failure suggests that the request never got through.
    case postponed(reason: String, wait: Duration?, isUndelivered: Bool)
    case refused(reason: String)
    case held
    case uncertain
    case notStored
}
