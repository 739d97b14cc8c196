import PosternPresentation

/// The actions of the editor.
extension Action {
    public static let editOutside: Action = Action(
        "edit-outside", keys: ["E", .control("o")], help: "Edit the text in your own editor", context: items)

    static let editorActions: [Action] = [.editOutside]
}
