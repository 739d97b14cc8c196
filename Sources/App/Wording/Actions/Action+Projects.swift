import PosternPresentation

/// The actions that arrange a list of to-dos.
extension Action {
    public static let foldSubtasks: Action = Action(
        "fold-subtasks", keys: ["z"], help: "Fold or unfold the subtasks", context: projects)
    public static let indent: Action = Action(
        "indent", keys: [">"], help: "Make it a subtask of the one above", context: projects)
    public static let outdent: Action = Action(
        "outdent", keys: ["<"], help: "Take it out from beneath its parent", context: projects)
    public static let raise: Action = Action(
        "raise", keys: ["{", .alt("k")], help: "Move the to-do up", context: projects)
    public static let lower: Action = Action(
        "lower", keys: ["}", .alt("j")], help: "Move the to-do down", context: projects)
    public static let sortTodos: Action = Action("sort-todos", keys: ["S"], help: "Sort the to-dos", context: projects)

    static let projectActions: [Action] = [.foldSubtasks, .indent, .outdent, .raise, .lower, .sortTodos]

    private static let projects: String = "Projects"
}
