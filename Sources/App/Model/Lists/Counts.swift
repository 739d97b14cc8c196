/// How many items some accounts hold.
public struct Counts: Hashable, Sendable {
    public var posts: Int = 0
    public var unreadPosts: Int = 0
    public var todos: Int = 0
    public var openTodos: Int = 0

    public init() {}
}
