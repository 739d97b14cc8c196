import PosternBindings
import PosternPresentation
import PosternRenderer

/// Edits one line of text with the keys of readline, scrolling sideways to keep the cursor in view.
public final class TextField: Control {
    /// What is typed. Bind it both ways to a view model. Setting it puts the cursor at the end.
    public let text: MutableObservable<String> = MutableObservable("")
    public var isFocused: Bool = false

    private let placeholder: String
    private let isSecure: Bool
    private var editor = LineEditor("")
    private var firstVisible = 0
    private var subscription: Subscription?

    public init(placeholder: String = "", isSecure: Bool = false) {
        self.placeholder = placeholder
        self.isSecure = isSecure
        subscription = text.observe { [weak self] text in
            if self?.editor.text != text { self?.editor = LineEditor(text) }
        }
    }

    public convenience init(_ presentable: some TextFieldPresentable) {
        self.init(placeholder: presentable.placeholder, isSecure: presentable.isSecure)
    }

    public func accepts(_ key: Key) -> Bool {
        LineEditor.accepts(key)
    }

    public func press(_ key: Key) {
        editor.press(key)
        text.value = editor.text
    }

    /// Inserts the text as one line: line breaks at its ends are dropped, and those within become spaces.
    public func paste(_ pasted: String) {
        editor.insert(pasted.split(whereSeparator: \.isNewline).joined(separator: " "))
        text.value = editor.text
    }

    public func draw(on surface: Surface) {
        let line = surface.row(0)
        line.fill(with: " ", style: TextStyle(isFocused ? .accent : .border, .underline))
        let shown = isSecure ? Array(repeating: "•", count: editor.characters.count) : editor.characters
        scroll(shown, width: line.width)
        if surface.watch(text).isEmpty {
            line.write([Span(placeholder, TextStyle(.secondary, .underline))])
        } else {
            line.write([Span(String(shown[firstVisible...]), TextStyle(.primary, .underline))])
        }
        if isFocused {
            line.canvas.showCursor(at: Point(x: String(shown[firstVisible..<editor.cursor]).cellWidth, y: 0))
        }
    }

    /// Moves the text as little as shows the cursor and wastes no room. Without the focus, it shows the start.
    private func scroll(_ shown: [Character], width: Int) {
        func earliestStart(showing end: Int) -> Int {
            var room = width - 1
            let lastThatOverflows = shown[..<end].lastIndex { character in
                room -= character.cellWidth
                return room < 0
            }
            return lastThatOverflows.map { $0 + 1 } ?? 0
        }
        let latest = min(editor.cursor, earliestStart(showing: shown.count))
        let earliest = earliestStart(showing: min(editor.cursor + 1, shown.count))
        firstVisible = isFocused ? min(max(firstVisible, earliest), latest) : 0
    }
}
