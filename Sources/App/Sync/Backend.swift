import FoundationEssentials
import PosternModel

/// One account's server, translated. A back end holds no sync logic: it never merges, retries or waits.
///
/// A back end lives for one sync and gets one call at a time, so it may remember what it fetched earlier. The engine
/// calls `begin`, sends the waiting edits, asks for `authors`, pulls posts, comments and to-dos in that order, sends
/// what has become ready meanwhile, and asks for `lists` and `terms`. It uses only the collections that the capabilities name.
public protocol Backend: Sendable {
    /// Checks cheaply that the server answers and still knows the user, so that an expired login can never look
    /// like deleted items.
    ///
    /// - Returns: What the user may do now. It replaces the account's capabilities.
    /// - Throws: `ServerError.needsPassword` for a secret that no longer works.
    func begin() async throws -> Capabilities

    /// The people who write on the server; none when it has no such list.
    func authors() async throws -> [Author]

    /// The server's lists of to-dos, with any made in this sync; none when it has no such thing.
    func lists() async throws -> [RemoteList]

    /// The categories and tags that a post can be given; none when the server has no such lists.
    ///
    /// - Parameter known: What the last sync was told, so that a long list which has not changed need not be fetched.
    func terms(known: [Term]) async throws -> [Term]

    /// Nil for a server that keeps no pictures.
    var media: (any MediaLibrary)? { get }

    /// The time on a server that acts by its own clock, as one does that publishes on schedule. Known after `begin`.
    var serverTime: Date? { get }

    var posts: (any ReadableCollection<PostContent>)? { get }
    var comments: (any ReadableCollection<CommentContent>)? { get }
    var todos: (any ReadableCollection<TodoContent>)? { get }
    /// For the account of the feeds, which has no one server and so no collection.
    var feeds: (any FeedSource)? { get }
}

extension Backend {
    public func authors() async throws -> [Author] { [] }
    public func lists() async throws -> [RemoteList] { [] }
    public func terms(known: [Term]) async throws -> [Term] { [] }
    public var media: (any MediaLibrary)? { nil }
    public var serverTime: Date? { nil }
    public var posts: (any ReadableCollection<PostContent>)? { nil }
    public var comments: (any ReadableCollection<CommentContent>)? { nil }
    public var todos: (any ReadableCollection<TodoContent>)? { nil }
    public var feeds: (any FeedSource)? { nil }
}
