import PosternPresentation

/// Postern's own actions, beside the kit's. Those of one area are in a file of their own.
extension Action {
    static let lists: String = "Lists"
    static let items: String = "Items"
    static let posts: String = "Posts"
    static let todos: String = "To-dos"
    static let places: String = "Going to"
    static let reading: String = "Reading"
    static let deciding: String = "Deciding"

    public static let showPosts: Action = Action("posts", keys: ["1"], help: "Go to Posts", context: places)
    public static let showTodos: Action = Action("todos", keys: ["2"], help: "Go to To-dos", context: places)
    public static let switchTab: Action = Action(
        "switch-tab", keys: [.tab, .backTab], help: "Switch between Posts and To-dos", context: places)
    public static let showAccounts: Action = Action("accounts", keys: ["a"], help: "Manage accounts", context: places)
    public static let showAuthors: Action = Action("authors", keys: ["A"], help: "List authors", context: places)
    public static let showChanges: Action = Action(
        "changes", keys: ["c"], help: "Review conflicts and unsent changes", context: places)
    public static let showComments: Action = Action(
        "comments", keys: ["C"], help: "Read and moderate comments", context: places)
    public static let showTrash: Action = Action("trash", keys: ["T"], help: "Open the trash", context: places)
    public static let showSettings: Action = Action("settings", keys: [","], help: "Change settings", context: places)
    public static let takeTour: Action = Action(
        "tour", keys: [.control("t")], help: "Take the tour, from the login screen", hint: "tour", context: places)

    public static let sync: Action = Action("sync", keys: ["r"], help: "Sync now")
    public static let undo: Action = Action("undo", keys: ["u"], help: "Undo")
    public static let redo: Action = Action("redo", keys: [.control("r")], help: "Redo")

    public static let search: Action = Action("search", keys: ["/"], help: "Search", hint: "search", context: lists)
    public static let clear: Action = Action(
        "clear", keys: [.escape], help: "Clear the marks, or the search", hint: "clear", context: lists)
    public static let mark: Action = Action(
        "mark", keys: ["x"], help: "Mark, to act on several at once", context: lists)
    public static let markAll: Action = Action("mark-all", keys: ["X"], help: "Mark all", context: lists)

    public static let new: Action = Action("new", keys: ["n"], help: "Add a new one", hint: "new", context: items)
    public static let edit: Action = Action("edit", keys: ["e"], help: "Edit", context: items)
    public static let editOutside: Action = Action(
        "edit-outside", keys: ["E", .control("o")], help: "Edit the text in your own editor", context: items)
    public static let delete: Action = Action("delete", keys: ["d", .delete], help: "Delete", context: items)
    public static let moveToAccount: Action = Action(
        "move", keys: ["M"], help: "Move to another account", context: items)

    /// Every one, for the configuration to rebind and the manual to list.
    public static let postern: [Action] = [
        generalActions, sidebarActions, recoveringActions, decidingActions, editorActions, postActions, commentActions,
        todoActions, projectActions, readingActions, feedActions,
    ].flatMap { $0 }

    private static let generalActions: [Action] = [
        .sync, .undo, .redo, .showPosts, .showTodos, .switchTab, .showAccounts, .showAuthors, .showChanges,
        .showComments, .showTrash, .showSettings, .search, .clear, .mark, .markAll, .new, .edit, .delete,
        .moveToAccount, .editOutside, .takeTour,
    ]
}

extension KeyMap {
    /// How a message names the key of an action, as the person has bound it.
    public func name(of action: Action) -> String { keys(for: action).first?.label ?? ":\(action.name)" }
}
