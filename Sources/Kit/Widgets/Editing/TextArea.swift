import PosternBindings
import PosternPresentation
import PosternRenderer

/// Edits text of many lines, wrapped at words. It has the keys of ``TextField``, and changes no byte unasked.
public final class TextArea: Control {
    /// What is typed. Bind it both ways to a view model. Setting it is an edit that can be undone.
    public let text: MutableObservable<String> = MutableObservable("")
    public var isFocused: Bool = false
    public var onFocusRequest: (@MainActor () -> Void)?
    private let placeholder: String
    private var buffer = TextBuffer("")
    private var wrap = SoftWrap(width: 80)
    private var height = 1
    /// A place in the first row on screen.
    private var top = 0
    /// The column that a run of moves up and down keeps to.
    private var goalColumn: Int?
    private var subscription: Subscription?

    public init(placeholder: String = "") {
        self.placeholder = placeholder
        subscription = text.observe { [weak self] in self?.load($0) }
    }

    public var usage: [Action] { TextBuffer.usage }

    /// Tab is left to the screen, and so is Up on the first row, so that both can move the focus.
    public func accepts(_ key: Key) -> Bool {
        switch key {
        case .up: cursorRow > 0
        case .down, .pageUp, .pageDown, .enter: true
        default: TextBuffer.accepts(key)
        }
    }

    public func press(_ key: Key) {
        switch key {
        case .up: moveCursor(byRows: -1)
        case .down: moveCursor(byRows: 1)
        case .pageUp, .pageDown:
            let distance = max(height - 1, 1) * (key == .pageUp ? -1 : 1)
            top = wrap.row(wrap.row(containing: top, in: buffer), offsetBy: distance, in: buffer)
            moveCursor(byRows: distance)
        case .enter: paste("\n")
        default: edit { $0.press(key) }
        }
    }

    /// Inserts the text, with the line ending that the first line has.
    public func paste(_ pasted: String) {
        let usesCRLF = buffer.character(at: buffer.lineEnd(of: 0)) == "\r\n"
        let text =
            usesCRLF
            ? pasted.split(separator: "\n", omittingEmptySubsequences: false).joined(separator: "\r\n") : pasted
        edit { $0.insert(text) }
    }

    public func draw(on surface: Surface) {
        if surface.watch(text).isEmpty { surface.write([Span(placeholder, .placeholder)]) }
        guard surface.width > 0, surface.height > 0 else { return }
        if wrap.width != surface.width { wrap = SoftWrap(width: surface.width) }
        height = surface.height
        scrollToCursor()
        let rows = Array(sequence(first: top) { [wrap, buffer] in wrap.row(after: $0, in: buffer) }.prefix(height))
        for (y, row) in rows.enumerated() {
            surface.row(y).write([Span(wrap.cells(ofRow: row, in: buffer).map(\.text).joined())])
        }
        if isFocused, let y = rows.firstIndex(of: cursorRow) {
            surface.showCursor(at: Point(x: min(cursorColumn, surface.width - 1), y: y))
        }
        surface.onClick { [self] point in
            onFocusRequest?()
            edit { [place = offset(inRow: rows[min(point.y, rows.count - 1)], column: point.x)] in $0.move(to: place) }
        }
    }

    private func load(_ text: String) {
        guard buffer.text != text else { return }
        // The first text is where undoing stops.
        if buffer.end == 0 {
            (buffer, wrap, top) = (TextBuffer(text), SoftWrap(width: wrap.width), 0)
        } else {
            edit { buffer in
                buffer.replace(0..<buffer.end, with: text)
                buffer.move(to: 0)
            }
        }
    }

    private func edit(_ change: (inout TextBuffer) -> Void) {
        change(&buffer)
        goalColumn = nil
        guard let changed = buffer.takeEarliestChange() else { return }
        wrap.forget(from: changed)
        top = min(top, changed)
        text.value = buffer.text
    }

    private var cursorRow: Int { wrap.row(containing: buffer.cursor, in: buffer) }

    private var cursorColumn: Int {
        wrap.cells(ofRow: cursorRow, in: buffer).column(of: buffer.cursor)
    }

    private func offset(inRow row: Int, column: Int) -> Int {
        let cells = wrap.cells(ofRow: row, in: buffer)
        return cells.offset(atColumn: column) ?? cells.last?.offset ?? row
    }

    private func moveCursor(byRows distance: Int) {
        let column = goalColumn ?? cursorColumn
        goalColumn = column
        let start = cursorRow
        let row = wrap.row(start, offsetBy: distance, in: buffer)
        buffer.move(to: row != start ? offset(inRow: row, column: column) : distance < 0 ? 0 : buffer.end)
    }

    private func scrollToCursor() {
        let row = cursorRow
        let highest = wrap.row(row, offsetBy: 1 - height, in: buffer)
        top = wrap.row(containing: min(max(top, highest), row), in: buffer)
    }
}
