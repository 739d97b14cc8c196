import PosternPresentation

/// The actions on comments.
extension Action {
    public static let reply: Action = Action("reply", keys: ["R"], help: "Reply", context: posts)
    public static let approve: Action = Action(
        "approve", keys: ["a"], help: "Approve, or hold again", hint: "approve", context: deciding)
    public static let spam: Action = Action("spam", keys: ["s"], help: "Mark as spam", hint: "spam", context: deciding)

    static let commentActions: [Action] = [.reply, .approve, .spam]
}
