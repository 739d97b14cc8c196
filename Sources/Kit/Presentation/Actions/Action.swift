/// Something a key can do. The same value drives key handling, the hint bar and the help screen.
public struct Action: Hashable, Sendable {
    /// The stable name by which a key map refers to it, such as `page-down`.
    public let name: String
    /// The keys that run it unless a key map says otherwise. The hint bar names the first.
    public let defaultKeys: [Key]
    /// What it does, as the help screen says it.
    public let help: String
    /// A word or two for the hint bar, or nil to stay out of it. Neighbours with the same hint share one entry.
    public let hint: String?
    /// The heading that the help screen lists it under.
    public let context: String

    public init(_ name: String, keys: [Key], help: String, hint: String? = nil, context: String = "General") {
        self.name = name
        self.defaultKeys = keys
        self.help = help
        self.hint = hint
        self.context = context
    }

    /// The same action with the hint that suits one screen.
    public func hinted(_ hint: String?) -> Action {
        Action(name, keys: defaultKeys, help: help, hint: hint, context: context)
    }
}

extension Action {
    private static let moving = "Moving"
    private static let forms = "Forms"
    private static let finding = "Finding"
    private static let sidebar = "Sidebar"

    public static let moveUp: Action = Action("up", keys: [.up, "k"], help: "Move up", hint: "move", context: moving)
    public static let moveDown: Action = Action(
        "down", keys: [.down, "j"], help: "Move down", hint: "move", context: moving)
    public static let pageUp: Action = Action("page-up", keys: [.pageUp], help: "Go up a page", context: moving)
    public static let pageDown: Action = Action("page-down", keys: [.pageDown], help: "Go down a page", context: moving)
    public static let moveToStart: Action = Action("start", keys: [.home, "g"], help: "Go to the top", context: moving)
    public static let moveToEnd: Action = Action("end", keys: [.end, "G"], help: "Go to the end", context: moving)
    public static let halfPageUp: Action = Action(
        "half-page-up", keys: [.control("u")], help: "Go up half a page", context: moving)
    public static let halfPageDown: Action = Action(
        "half-page-down", keys: [.control("d")], help: "Go down half a page", context: moving)
    public static let nextHeading: Action = Action(
        "next-heading", keys: ["}"], help: "Go to the next heading", context: moving)
    public static let previousHeading: Action = Action(
        "previous-heading", keys: ["{"], help: "Go to the previous heading", context: moving)

    public static let open: Action = Action("open", keys: [.enter, .right], help: "Open the selection", hint: "open")
    public static let back: Action = Action("back", keys: [.escape, .left, "q"], help: "Go back", hint: "back")
    public static let help: Action = Action("help", keys: ["?", .function(1)], help: "Show the keys", hint: "help")
    /// For a root screen, where there is nothing to go back to.
    public static let quit: Action = Action("quit", keys: ["q"], help: "Quit", hint: "quit")
    /// Handled by the application, whatever is on screen.
    public static let quitAnywhere: Action = Action("quit-anywhere", keys: [.control("c")], help: "Quit from anywhere")
    /// Handled by the application, whatever is on screen.
    public static let suspend: Action = Action("suspend", keys: [.control("z")], help: "Suspend to the shell")
    /// Handled by the application, whatever is on screen.
    public static let redraw: Action = Action("redraw", keys: [.control("l")], help: "Redraw the screen")

    public static let nextField: Action = Action(
        "next-field", keys: [.tab, .down], help: "Go to the next field", hint: "next", context: forms)
    public static let previousField: Action = Action(
        "previous-field", keys: [.backTab, .up], help: "Go to the previous field", context: forms)
    public static let nextButton: Action = Action(
        "next-button", keys: [.right], help: "Go to the next button", context: forms)
    public static let previousButton: Action = Action(
        "previous-button", keys: [.left], help: "Go to the previous button", context: forms)
    public static let cancel: Action = Action(
        "cancel", keys: [.escape], help: "Leave without a change", hint: "cancel", context: forms)
    public static let confirm: Action = Action(
        "confirm", keys: [.enter], help: "Continue, or press the button", hint: "continue", context: forms)

    public static let complete: Action = Action(
        "complete", keys: [.tab], help: "Finish the word as is offered", hint: "complete", context: forms)
    public static let submit: Action = Action(
        "submit", keys: [.control("s")], help: "Submit the form from any field", context: forms)

    public static let palette: Action = Action("palette", keys: [":"], help: "Choose a command by name")
    public static let changeSetting: Action = Action(
        "change-setting", keys: [.space], help: "Change the setting", hint: "change")

    public static let find: Action = Action(
        "find", keys: ["/"], help: "Find in the text", hint: "find", context: finding)
    public static let findNext: Action = Action(
        "find-next", keys: ["n"], help: "Go to the next match", hint: "match", context: finding)
    public static let findPrevious: Action = Action(
        "find-previous", keys: ["N"], help: "Go to the previous match", hint: "match", context: finding)
    public static let endFind: Action = Action(
        "end-find", keys: [.escape], help: "Stop finding", hint: "clear", context: finding)

    /// Where text is typed, letters cannot find.
    public static let findInText: Action = Action(
        "text-find", keys: [.control("g")], help: "Find in the text", hint: "find", context: finding)
    public static let findNextInText: Action = Action(
        "text-find-next", keys: [.control("n"), .function(3)], help: "Go to the next match", hint: "match",
        context: finding)
    public static let findPreviousInText: Action = Action(
        "text-find-previous", keys: [.alt("n")], help: "Go to the previous match", context: finding)

    public static let showSidebar: Action = Action(
        "sidebar", keys: [.left], help: "Go to the sidebar", hint: "sidebar", context: sidebar)
    public static let leaveSidebar: Action = Action(
        "leave-sidebar", keys: [.escape], help: "Leave the sidebar", context: sidebar)
    public static let fold: Action = Action(
        "fold", keys: [.space], help: "Fold or unfold the group", hint: "fold", context: sidebar)

    /// Every action that the kit defines.
    public static let standard: [Action] = [
        .moveUp, .moveDown, .pageUp, .pageDown, .moveToStart, .moveToEnd, .open, .back, .help, .palette, .quit,
        .quitAnywhere, .suspend, .redraw, .changeSetting, .nextField, .previousField, .nextButton, .previousButton,
        .cancel, .confirm, .submit, .find, .findNext, .findPrevious, .endFind,
        .halfPageUp, .halfPageDown, .nextHeading, .previousHeading, .showSidebar, .leaveSidebar, .fold,
        .complete, .findInText, .findNextInText, .findPreviousInText,
    ]
}
