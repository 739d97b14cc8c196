import PosternPresentation

/// The actions of the sidebar.
extension Action {
    private static let sidebar: String = "Sidebar"

    public static let chooseView: Action = Action(
        "view", keys: [.left, "v"], help: "Go to the sidebar", hint: "views", context: sidebar)
    public static let findPlace: Action = Action(
        "find-view", keys: ["/"], help: "Go to a view by its name", hint: "go to", context: sidebar)
    public static let saveSearch: Action = Action(
        "save-search", keys: ["W"], help: "Save the search in the sidebar", hint: "save", context: sidebar)
    public static let nextView: Action = Action("next-view", keys: ["]"], help: "Go to the next view", context: sidebar)
    public static let previousView: Action = Action(
        "previous-view", keys: ["["], help: "Go to the previous view", context: sidebar)

    static let sidebarActions: [Action] = [.chooseView, .nextView, .previousView, .findPlace, .saveSearch]
}
