import PosternPresentation

/// The actions of the editor.
extension Action {
    private static let writing: String = "Writing"

    public static let saveAndStay: Action = Action(
        "save-and-stay", keys: [.function(2), .alt("s")], help: "Save, and go on writing", context: writing)
    public static let backToText: Action = Action(
        "back-to-text", keys: [.escape], help: "Go back to the text", hint: "text", context: writing)
    public static let preview: Action = Action(
        "preview", keys: [.control("p")], help: "Read the post as it will be", hint: "preview", context: writing)
    public static let sidePreview: Action = Action(
        "side-preview", keys: [.alt("p")], help: "Hide or show the preview beside the text", context: writing)
    public static let rawText: Action = Action(
        "raw-text", keys: [.control("t")], help: "Switch between Markdown and the post's HTML", context: writing)
    public static let insertPicture: Action = Action(
        "insert-picture", keys: [.control("x")], help: "Insert a picture", hint: "picture", context: writing)
    public static let pickValue: Action = Action(
        "pick-value", keys: [.control("x")], help: "Pick a category, a tag or the featured picture", hint: "pick",
        context: writing)
    public static let scrollAnswered: Action = Action(
        "scroll-answered", keys: [.control("p")], help: "Page through the comment that is being answered",
        hint: "read on", context: writing)

    static let editorActions: [Action] = [
        .saveAndStay, .backToText, .preview, .sidePreview, .rawText, .insertPicture, .pickValue,
        .scrollAnswered,
    ]
}
