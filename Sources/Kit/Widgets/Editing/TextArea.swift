import PosternBindings
import PosternPresentation

/// A ``TextEditor`` whose text is one observable value. Each key copies that, so give a long text a `TextDocument`.
public final class TextArea: Control {
    /// What is typed. Bind it both ways to a view model. Setting it is an edit that can be undone.
    public let text: MutableObservable<String> = MutableObservable("")
    private let editor: TextEditor
    private let subscriptions = SubscriptionBag()

    public init(placeholder: String = "") {
        editor = TextEditor(TextDocument(), placeholder: placeholder)
        text.observe { [weak self] in self?.load($0) }.store(in: subscriptions)
        editor.document.$lastEdit.observeChanges { [weak self] _ in self?.publish() }.store(in: subscriptions)
    }

    /// Nil draws the text plain.
    public var highlighter: (any Highlighter)? {
        get { editor.document.highlighter }
        set { editor.document.highlighter = newValue }
    }

    public var isFocused: Bool {
        get { editor.isFocused }
        set { editor.isFocused = newValue }
    }

    public var onFocusRequest: (@MainActor () -> Void)? {
        get { editor.onFocusRequest }
        set { editor.onFocusRequest = newValue }
    }

    public var usage: [Action] { editor.usage }

    /// Tab is left to the screen, and so is Up on the first row, so that both can move the focus.
    public func accepts(_ key: Key) -> Bool { editor.accepts(key) }

    public func press(_ key: Key) { editor.press(key) }

    /// Inserts the text, with the line ending that the first line has.
    public func paste(_ pasted: String) { editor.paste(pasted) }

    public func draw(on surface: Surface) { editor.draw(on: surface) }

    private func publish() { text.value = editor.document.text }

    private func load(_ text: String) {
        let document = editor.document
        guard document.text != text else { return }
        // The first text is where undoing stops.
        guard !document.isEmpty else { return document.load(text) }
        document.replaceText(with: text)
        document.moveCursor(to: 0)
    }
}
