import PosternPresentation

/// The actions on feeds and their articles.
extension Action {
    private static let feeds: String = "Feeds"

    public static let follow: Action = Action(
        "follow", keys: ["F", .control("n")], help: "Follow a feed or a site", hint: "follow", context: feeds)
    public static let reloadFeed: Action = Action(
        "reload-feed", keys: ["R"], help: "Fetch this feed now", context: feeds)
    public static let openInBrowser: Action = Action(
        "open-in-browser", keys: ["O"], help: "Open the post in the browser, and mark it as read", context: feeds)
    public static let fullText: Action = Action(
        "full-text", keys: ["f"], help: "Fetch the article's whole text", context: feeds)
    public static let play: Action = Action(
        "play", keys: ["P"], help: "Play the article's audio or video", context: feeds)
    public static let quote: Action = Action(
        "quote", keys: ["Q"], help: "Start a draft that quotes the post", context: feeds)
    public static let mute: Action = Action(
        "mute", keys: ["m"], help: "In the sidebar: mute what a saved search finds", hint: "mute", context: feeds)

    static let feedActions: [Action] = [.follow, .reloadFeed, .openInBrowser, .fullText, .play, .quote, .mute]
}
