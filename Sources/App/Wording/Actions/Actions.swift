import PosternPresentation

/// Postern's own actions, beside the kit's. Those of one area are in a file of their own.
extension Action {
    static let lists: String = "Lists"
    static let items: String = "Items"
    static let posts: String = "Posts"
    static let todos: String = "To-dos"
    static let places: String = "Going to"
    static let sidebar: String = "Sidebar"
    static let reading: String = "Reading"
    static let recovering: String = "Trash and history"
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
    public static let delete: Action = Action("delete", keys: ["d", .delete], help: "Delete", context: items)
    public static let moveToAccount: Action = Action(
        "move", keys: ["M"], help: "Move to another account", context: items)

    public static let chooseView: Action = Action(
        "view", keys: [.left, "v"], help: "Go to the sidebar", hint: "views", context: sidebar)
    public static let findPlace: Action = Action(
        "find-view", keys: ["/"], help: "Go to a view by its name", hint: "go to", context: sidebar)
    public static let saveSearch: Action = Action(
        "save-search", keys: ["W"], help: "Save the search in the sidebar", hint: "save", context: sidebar)
    public static let nextView: Action = Action("next-view", keys: ["]"], help: "Go to the next view", context: sidebar)
    public static let previousView: Action = Action(
        "previous-view", keys: ["["], help: "Go to the previous view", context: sidebar)

    public static let showHistory: Action = Action(
        "history", keys: ["H"], help: "Show its earlier versions", context: recovering)
    public static let restore: Action = Action(
        "restore", keys: ["r"], help: "Restore", hint: "restore", context: recovering)
    public static let restoreTogether: Action = Action(
        "restore-together", keys: ["R"], help: "Restore all that was removed together with it", hint: "with the rest",
        context: recovering)
    public static let emptyTrash: Action = Action(
        "empty-trash", keys: ["E"], help: "Empty the trash", context: recovering)
    public static let wholeText: Action = Action(
        "whole-text", keys: ["w"], help: "Show the whole version, or what it changed", hint: "whole",
        context: recovering)
    public static let fetchRevisions: Action = Action(
        "revisions", keys: ["f"], help: "Fetch the site's own revisions", hint: "site's", context: recovering)

    public static let takeTour: Action = Action(
        "tour", keys: [.control("t")], help: "Take the tour, from the login screen", hint: "tour", context: places)

    public static let logOut: Action = Action(
        "log-out", keys: ["l"], help: "Log out", hint: "log out", context: deciding)
    public static let retry: Action = Action("retry", keys: ["r"], help: "Send again", hint: "retry", context: deciding)
    public static let takeMine: Action = Action(
        "mine", keys: ["m"], help: "Keep my version", hint: "mine", context: deciding)
    public static let takeTheirs: Action = Action(
        "theirs", keys: ["t"], help: "Keep their version", hint: "theirs", context: deciding)
    public static let takeBoth: Action = Action(
        "both", keys: ["b"], help: "Keep both versions, mine first", hint: "both", context: deciding)

    /// Every one, for the configuration to rebind and the manual to list.
    public static let postern: [Action] = [
        generalActions, editorActions, postActions, commentActions, todoActions, planningActions, readingActions,
        feedActions,
    ].flatMap { $0 }

    private static let generalActions: [Action] = [
        .sync, .undo, .redo, .showPosts, .showTodos, .switchTab, .showAccounts, .showAuthors, .showChanges,
        .showComments, .showTrash, .showSettings, .search, .clear, .mark, .markAll, .new, .edit, .delete,
        .moveToAccount, .chooseView, .nextView, .previousView, .showHistory, .restore, .restoreTogether, .emptyTrash,
        .wholeText, .fetchRevisions, .findPlace, .saveSearch, .takeTour, .logOut, .retry, .takeMine, .takeTheirs,
        .takeBoth,
    ]
}

extension KeyMap {
    /// How a message names the key of an action, as the person has bound it.
    public func name(of action: Action) -> String { keys(for: action).first?.label ?? ":\(action.name)" }
}
