import PosternPresentation

/// The actions on to-dos.
extension Action {
    public static let tick: Action = Action(
        "tick", keys: [.space], help: "Tick a to-do, or take the tick back", hint: "tick", context: todos)
    public static let newInForm: Action = Action(
        "new-in-form", keys: ["N"], help: "Add a to-do with the full form", context: todos)
    public static let newSubtask: Action = Action("subtask", keys: ["+"], help: "Add a subtask", context: todos)
    public static let postpone: Action = Action(
        "due", keys: ["D"], help: "Set the due date; a series stays as it is", context: todos)
    public static let skip: Action = Action("skip", keys: ["."], help: "Skip this date of a series", context: todos)
    public static let catchUp: Action = Action(
        "catch-up", keys: [";"], help: "Skip a series' past dates", context: todos)
    public static let setPriority: Action = Action("priority", keys: ["!"], help: "Set the priority", context: todos)
    public static let changeTags: Action = Action("tags", keys: ["#"], help: "Add or remove tags", context: todos)
    public static let setList: Action = Action("list", keys: ["@"], help: "Move to another list", context: todos)
    public static let setStart: Action = Action("begin", keys: ["B"], help: "Set the start date", context: todos)
    public static let remind: Action = Action("remind", keys: ["R"], help: "Set the reminders", context: todos)
    public static let pickDate: Action = Action(
        "pick-date", keys: [.control("x")], help: "In the form: pick a date from the calendar", hint: "calendar",
        context: todos)

    static let todoActions: [Action] = [
        .tick, .newInForm, .newSubtask, .postpone, .skip, .catchUp, .setPriority, .changeTags, .setList, .setStart,
        .remind, .pickDate,
    ]
}
