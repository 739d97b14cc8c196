/// How many items some accounts hold.
public struct Counts: Hashable, Sendable {
    public var posts: Int = 0
    public var unreadPosts: Int = 0
    public var todos: Int = 0
    public var openTodos: Int = 0
    /// Those of the open to-dos that start after today. Only the workspace, which knows the day, counts them.
    public var laterTodos: Int = 0

    public init() {}
}
