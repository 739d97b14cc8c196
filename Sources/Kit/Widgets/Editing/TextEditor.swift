import PosternBindings
import PosternPresentation
import PosternRenderer

/// Edits a `TextDocument`, wrapped at words and highlighted. It has the keys of ``TextField``, changes no byte unasked,
/// and reads only the rows on screen.
public final class TextEditor: Control {
    public let document: TextDocument
    public var isFocused: Bool = false
    public var onFocusRequest: (@MainActor () -> Void)?
    private let placeholder: String
    private var wrap = SoftWrap(width: 80)
    private var height = 1
    /// A place in the first row on screen.
    private var top = 0
    /// The column that a run of moves up and down keeps to, and where the last of them ended.
    private var goal: (column: Int, cursor: Int)?
    private var subscription: Subscription?

    public init(_ document: TextDocument, placeholder: String = "") {
        self.document = document
        self.placeholder = placeholder
        subscription = document.$lastEdit.observeChanges { [weak self] edit in
            if let edit { self?.forget(from: edit.range.lowerBound) }
        }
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
        default:
            goal = nil
            document.edit { $0.press(key) }
        }
    }

    public func paste(_ text: String) { document.insert(text) }

    public func draw(on surface: Surface) {
        _ = surface.watch(document.$lastEdit)
        _ = surface.watch(document.$cursor)
        _ = surface.watch(document.$restylings)
        if document.isEmpty { surface.write([Span(placeholder, .placeholder)]) }
        guard surface.width > 0, surface.height > 0 else { return }
        if wrap.width != surface.width { wrap = SoftWrap(width: surface.width) }
        height = surface.height
        scrollToCursor(centring: !surface.watch(document.$query).isEmpty)

        let starts = Array(sequence(first: top) { [self] in wrap.row(after: $0, in: buffer) }.prefix(height + 1))
        let rows = Array(starts.prefix(height))
        let styles = document.styles(in: top..<(starts.dropFirst(height).first ?? buffer.end))
        for (y, row) in rows.enumerated() { surface.row(y).write(spans(ofRow: row, styles: styles)) }
        if isFocused, let y = rows.firstIndex(of: cursorRow) {
            surface.showCursor(at: Point(x: min(cursorColumn, surface.width - 1), y: y))
        }
        surface.onClick { [self] point in
            onFocusRequest?()
            goal = nil
            document.moveCursor(to: offset(inRow: rows[min(point.y, rows.count - 1)], column: point.x))
        }
    }

    private var buffer: TextBuffer { document.buffer }

    private var cursorRow: Int { wrap.row(containing: buffer.cursor, in: buffer) }

    private var cursorColumn: Int { wrap.cells(ofRow: cursorRow, in: buffer).column(of: buffer.cursor) }

    private func forget(from offset: Int) {
        wrap.forget(from: offset)
        top = min(top, offset)
        goal = nil
    }

    /// - Parameter styles: One for each byte from `top` on.
    private func spans(ofRow row: Int, styles: [TextStyle]) -> [Span] {
        var spans: [Span] = []
        for cell in wrap.cells(ofRow: row, in: buffer) where !cell.text.isEmpty {
            let style = styles[cell.offset - top]
            if spans.last?.style == style {
                spans[spans.count - 1].text += cell.text
            } else {
                spans.append(Span(cell.text, style))
            }
        }
        return spans
    }

    private func offset(inRow row: Int, column: Int) -> Int {
        let cells = wrap.cells(ofRow: row, in: buffer)
        return cells.offset(atColumn: column) ?? cells.last?.offset ?? row
    }

    private func moveCursor(byRows distance: Int) {
        let column = goal.flatMap { $0.cursor == buffer.cursor ? $0.column : nil } ?? cursorColumn
        let start = cursorRow
        let row = wrap.row(start, offsetBy: distance, in: buffer)
        document.moveCursor(to: row != start ? offset(inRow: row, column: column) : distance < 0 ? 0 : buffer.end)
        goal = (column, buffer.cursor)
    }

    /// - Parameter centring: Whether a cursor that was out of sight comes to the middle, and not just to the edge.
    private func scrollToCursor(centring: Bool) {
        let row = cursorRow
        let highest = wrap.row(row, offsetBy: 1 - height, in: buffer)
        if centring, top < highest || top > row { top = wrap.row(row, offsetBy: -(height / 2), in: buffer) }
        top = wrap.row(containing: min(max(top, highest), row), in: buffer)
    }
}
