import PosternPresentation

/// The actions on posts.
extension Action {
    public static let star: Action = Action("star", keys: ["s"], help: "Star, or take the star away", context: posts)
    public static let toggleRead: Action = Action("read", keys: ["m"], help: "Mark as read, or unread", context: posts)
    public static let publish: Action = Action("publish", keys: ["p"], help: "Publish", context: posts)
    public static let makeTodo: Action = Action(
        "make-todo", keys: ["t"], help: "Make a to-do of the post", context: posts)
    public static let sort: Action = Action("sort", keys: ["S"], help: "Sort the posts", context: posts)
    public static let markAllRead: Action = Action(
        "all-read", keys: ["Z"], help: "Mark the whole list as read", context: posts)

    static let postActions: [Action] = [.star, .toggleRead, .publish, .makeTodo, .sort, .markAllRead]
}
