import PosternModel

/// One account's server, translated. A back end holds no sync logic: it says what the server has, and no more.
///
/// A back end lives for one sync, so it may remember what it fetched earlier in that sync. The engine asks for
/// authors, posts, comments and to-dos in that order.
public protocol Backend: Sendable {
    /// The people who write on the server; none when it has no such list.
    func authors() async throws -> [Author]

    var posts: (any RemoteCollection<PostContent>)? { get }
    var comments: (any RemoteCollection<CommentContent>)? { get }
    var todos: (any RemoteCollection<TodoContent>)? { get }
}

/// The items of one kind on a server.
public protocol RemoteCollection<Content>: Sendable {
    associatedtype Content: ItemContent

    /// Hands over, a page at a time, at least every item that is new or differs from its version in `known`.
    ///
    /// - Parameter known: The version of each item that this computer has, by the server's id.
    /// - Returns: The ids in `known` that the server surely does not have. When in doubt, throw or leave them out.
    func pull(
        known: [String: String?], deliver: @Sendable ([RemoteItem<Content>]) async throws -> Void
    ) async throws -> Set<String>
}
