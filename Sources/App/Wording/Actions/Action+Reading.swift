import PosternPresentation

/// The actions of the reader and the preview.
extension Action {
    public static let nextItem: Action = Action(
        "next", keys: ["J", "]"], help: "Read the next", hint: "next", context: reading)
    public static let previousItem: Action = Action(
        "previous", keys: ["K", "["], help: "Read the previous", context: reading)
    public static let openLink: Action = Action(
        "open-link", keys: ["o"], help: "Open a link in the browser", hint: "link", context: reading)
    public static let copyLink: Action = Action("copy-link", keys: ["y"], help: "Copy a link", context: reading)
    public static let scrollOn: Action = Action(
        "scroll-on", keys: [.space], help: "Page on in the text", hint: "scroll", context: reading)
    public static let scrollBack: Action = Action(
        "scroll-back", keys: ["b"], help: "Page back in the text", context: reading)
    public static let openNumberedLink: Action = Action(
        "link-number", keys: "123456789".map(Key.character), help: "Open the link with that number", context: reading)
    public static let showPicture: Action = Action(
        "picture", keys: ["i"], help: "Fetch a picture and show it", hint: "picture", context: reading)
    public static let nextUnread: Action = Action(
        "next-unread", keys: ["N"], help: "Go to the next unread post", context: reading)
    public static let togglePreview: Action = Action(
        "toggle-preview", keys: ["V"], help: "Turn the preview off or on", context: reading)
    public static let previewDown: Action = Action(
        "preview-down", keys: ["J"], help: "Page on in the preview", context: reading)
    public static let previewUp: Action = Action(
        "preview-up", keys: ["K"], help: "Page back in the preview", context: reading)

    static let readingActions: [Action] = [
        .nextItem, .previousItem, .openLink, .copyLink, .scrollOn, .scrollBack, .openNumberedLink, .showPicture,
        .nextUnread, .togglePreview, .previewDown, .previewUp,
    ]
}
