import PosternBindings

/// One line typed at the bottom of a screen, whose list can still be moved through. A view model presents it.
///
///     let prompt = InlinePrompt(label: "Search")
///     prompt.onChange = { [weak self] in self?.search(for: $0) }
///     present(prompt)
@MainActor
public final class InlinePrompt: TextFieldPresentable, Equatable {
    public let label: String
    public let placeholder: String
    /// What is typed.
    public let text: MutableObservable<String>
    /// Shown above the line, such as what has been understood so far.
    @Observed public var note: [Span] = []
    /// Shown above the note. While it is, the arrows and the page keys move in it, and letters are still typed.
    @Observed public var calendar: CalendarModel? = nil
    /// Called with the text after each change to it.
    public var onChange: (@MainActor (String) -> Void)?
    /// Called on Enter, once the prompt has closed. Present it again to keep it open.
    public var onSubmit: (@MainActor (String) -> Void)?
    /// Called on Esc, once the prompt has closed.
    public var onCancel: (@MainActor () -> Void)?
    /// Called on Tab. Set ``text`` in it to complete what is typed.
    public var onTab: (@MainActor () -> Void)?
    private var subscription: Subscription?

    public init(label: String, text: String = "", placeholder: String = "") {
        self.label = label
        self.placeholder = placeholder
        self.text = MutableObservable(text)
        subscription = self.text.observe { [weak self] in self?.onChange?($0) }
    }

    public nonisolated static func == (lhs: InlinePrompt, rhs: InlinePrompt) -> Bool { lhs === rhs }
}
