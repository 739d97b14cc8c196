/// A server that a simulation can make lose things.
public protocol UnreliableServer: Sendable {
    /// - Returns: What puts the server back to its present state.
    func backUp() -> @Sendable () -> Void

    /// While this is on, the server keeps its items and leaves them out of its listings.
    func setListsNothing(_ isOn: Bool)
}
