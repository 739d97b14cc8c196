import PosternPresentation

/// The actions that settle a conflict, an unsent change or a login.
extension Action {
    public static let logOut: Action = Action(
        "log-out", keys: ["l"], help: "Log out", hint: "log out", context: deciding)
    public static let retry: Action = Action("retry", keys: ["r"], help: "Send again", hint: "retry", context: deciding)
    public static let takeMine: Action = Action(
        "mine", keys: ["m"], help: "Keep my version", hint: "mine", context: deciding)
    public static let takeTheirs: Action = Action(
        "theirs", keys: ["t"], help: "Keep their version", hint: "theirs", context: deciding)
    public static let takeBoth: Action = Action(
        "both", keys: ["b"], help: "Keep both versions, mine first", hint: "both", context: deciding)

    static let decidingActions: [Action] = [.logOut, .retry, .takeMine, .takeTheirs, .takeBoth]
}
