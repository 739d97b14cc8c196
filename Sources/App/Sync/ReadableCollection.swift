import PosternModel

/// The items of one kind on a server, as far as they can be read. References in content are the server's ids.
public protocol ReadableCollection<Content>: Sendable {
    associatedtype Content: ItemContent

    /// Hands over, a page at a time, at least every item that is new or differs from its known version. A comment
    /// comes before its replies. Each page is stored at once; the result, only if the whole pull succeeds.
    func pull(
        known: KnownItems, deliver: @Sendable (RemotePage<Content>) async throws -> Void
    ) async throws -> PullResult

    /// Whether one version of an item came before another. False where the protocol cannot tell.
    func isOlder(_ version: String, than known: String) -> Bool

    /// Asks again for an item that came in an older version than is known, in a way that no cache can answer.
    ///
    /// - Returns: Nil when it is gone.
    func confirm(_ item: RemoteItem<Content>) async throws -> RemoteItem<Content>?

    /// This collection if it is a `WritableCollection`, and else nil. No back end needs to implement it.
    var writable: (any WritableCollection<Content>)? { get }
}

extension ReadableCollection {
    public var writable: (any WritableCollection<Content>)? { nil }

    public func isOlder(_ version: String, than known: String) -> Bool { false }

    public func confirm(_ item: RemoteItem<Content>) async throws -> RemoteItem<Content>? { item }
}
