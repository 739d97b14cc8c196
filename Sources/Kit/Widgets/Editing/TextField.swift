import PosternBindings
import PosternPresentation
import PosternRenderer

/// Edits one line of text with the keys of readline, scrolling sideways to keep the cursor in view.
public final class TextField: Control {
    /// What is typed. Bind it both ways to a view model. Setting it puts the cursor at the end.
    public let text: MutableObservable<String> = MutableObservable("")
    public var isFocused: Bool = false
    public var onFocusRequest: (@MainActor () -> Void)?
    private let placeholder: String
    private let isSecure: Bool
    private var buffer = TextBuffer("")
    private var firstVisible = 0
    private var subscription: Subscription?

    public init(placeholder: String = "", isSecure: Bool = false) {
        self.placeholder = placeholder
        self.isSecure = isSecure
        subscription = text.observe { [weak self] text in
            guard let self, buffer.text != text else { return }
            buffer = TextBuffer(text)
            buffer.move(to: buffer.end)
            firstVisible = 0
        }
    }

    public convenience init(_ presentable: some TextFieldPresentable) {
        self.init(placeholder: presentable.placeholder, isSecure: presentable.isSecure)
    }

    public var usage: [Action] { TextBuffer.usage }

    public func accepts(_ key: Key) -> Bool { TextBuffer.accepts(key) }

    public func press(_ key: Key) {
        buffer.press(key)
        text.value = buffer.text
    }

    /// Inserts the text as one line: line breaks at its ends are dropped, and those within become spaces.
    public func paste(_ pasted: String) {
        buffer.insert(pasted.split(whereSeparator: \.isNewline).joined(separator: " "))
        text.value = buffer.text
    }

    public func draw(on surface: Surface) {
        let line = surface.row(0)
        line.fill(with: " ", style: TextStyle(isFocused ? .accent : .border, .underline))
        scroll(width: line.width)
        // One more than fits, so that the cut is marked.
        let offsets = sequence(first: firstVisible) { [buffer] in $0 < buffer.end ? buffer.offset(after: $0) : nil }
            .prefix(line.width + 2)
        let cells = offsets.map { EditingCell(offset: $0, text: shown(at: $0)) }
        if surface.watch(text).isEmpty {
            line.write([Span(placeholder, TextStyle.placeholder.adding(.underline))])
        } else {
            line.write([Span(cells.map(\.text).joined(), TextStyle(.primary, .underline))])
        }
        if isFocused {
            line.showCursor(at: Point(x: cells.column(of: buffer.cursor), y: 0))
        }
        line.onClick { [self] point in
            onFocusRequest?()
            buffer.move(to: cells.offset(atColumn: point.x) ?? buffer.end)
        }
    }

    private func shown(at offset: Int) -> String {
        buffer.character(at: offset).map { isSecure ? "•" : $0.editingForm } ?? ""
    }

    /// Moves the text as little as shows the cursor and wastes no room. Without the focus, it shows the start.
    private func scroll(width: Int) {
        func earliestStart(showing end: Int) -> Int {
            var (start, room) = (end, width - 1)
            while start > 0 {
                let previous = buffer.offset(before: start)
                room -= shown(at: previous).cellWidth
                if room < 0 { break }
                start = previous
            }
            return start
        }
        if let changed = buffer.takeEarliestChange(), changed < firstVisible { firstVisible = 0 }
        let latest = min(buffer.cursor, earliestStart(showing: buffer.end))
        let earliest = earliestStart(showing: buffer.offset(after: buffer.cursor))
        firstVisible = isFocused ? min(max(firstVisible, earliest), latest) : 0
    }
}
