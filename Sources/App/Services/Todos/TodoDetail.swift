import PosternModel

/// A to-do with all that its page shows.
public struct TodoDetail: Equatable, Sendable {
    public let todo: Todo
    public let account: Account
    /// Whether the server would refuse a change to it.
    public let isReadOnly: Bool
    /// The to-do that it is a step of, without its notes.
    public let parent: Todo?
    /// The post that it was made from, without its body.
    public let post: Post?
    public let subtasks: [Todo]
}
