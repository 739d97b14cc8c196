import PosternPresentation

/// The actions that set one field of some to-dos, and those that arrange a list of them.
extension Action {
    public static let setPriority: Action = Action("priority", keys: ["!"], help: "Set the priority", context: todos)
    public static let changeTags: Action = Action("tags", keys: ["#"], help: "Add or remove tags", context: todos)
    public static let setList: Action = Action("list", keys: ["@"], help: "Move to another list", context: todos)
    public static let setStart: Action = Action("begin", keys: ["B"], help: "Set the start date", context: todos)
    public static let remind: Action = Action("remind", keys: ["R"], help: "Set the reminders", context: todos)
    public static let pickDate: Action = Action(
        "pick-date", keys: [.control("x")], help: "In the form: pick a date from the calendar", hint: "calendar",
        context: todos)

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

    static let planningActions: [Action] = [
        .setPriority, .changeTags, .setList, .setStart, .remind, .pickDate, .foldSubtasks, .indent, .outdent, .raise,
        .lower,
        .sortTodos,
    ]

    private static let projects: String = "Projects"
}
