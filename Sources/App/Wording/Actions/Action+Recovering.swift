import PosternPresentation

/// The actions of the trash and the history.
extension Action {
    private static let recovering: String = "Trash and history"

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

    static let recoveringActions: [Action] = [
        .showHistory, .restore, .restoreTogether, .emptyTrash, .wholeText, .fetchRevisions,
    ]
}
