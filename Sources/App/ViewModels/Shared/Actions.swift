import PosternPresentation

/// Postern's own actions, beside the kit's.
extension Action {
    public static let showPosts: Action = Action("posts", keys: ["1"], help: "Go to Posts", context: "Lists")
    public static let showTodos: Action = Action("todos", keys: ["2"], help: "Go to To-dos", context: "Lists")
    public static let switchTab: Action = Action(
        "switch-tab", keys: [.tab, .backTab], help: "Switch between Posts and To-dos", context: "Lists")
    public static let sync: Action = Action("sync", keys: ["r"], help: "Sync now", hint: "sync")
    public static let tick: Action = Action(
        "tick", keys: [.space], help: "Tick a to-do, or take the tick back", hint: "tick", context: "To-dos")
}
