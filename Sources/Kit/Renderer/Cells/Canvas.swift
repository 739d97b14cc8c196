/// A region of a cell buffer with coordinates of its own. Nothing drawn through it lands outside it.
package struct Canvas {
    package let size: Size
    private let buffer: CellBuffer
    private let origin: Point
    private let clip: Rect

    /// A canvas over the whole of `buffer`.
    package init(_ buffer: CellBuffer) {
        let whole = Rect(width: buffer.size.width, height: buffer.size.height)
        self.init(buffer: buffer, frame: whole, clip: whole)
    }

    private init(buffer: CellBuffer, frame: Rect, clip: Rect) {
        self.buffer = buffer
        self.size = frame.size
        self.origin = frame.origin
        self.clip = clip.intersection(frame)
    }

    /// A canvas over part of this one. What sticks out is clipped.
    package func region(_ rect: Rect) -> Canvas {
        let corner = absolute(rect.origin)
        let frame = Rect(x: corner.x, y: corner.y, width: rect.size.width, height: rect.size.height)
        return Canvas(buffer: buffer, frame: frame, clip: clip)
    }

    /// Draws one line of text. This is the only way that text reaches a terminal: it makes control characters inert
    /// and clips between characters, as ``Swift/Character/cellWidth`` describes.
    ///
    /// - Returns: The column after the last character that fitted.
    @discardableResult
    package func write(_ text: String, at point: Point = .zero, style: Style = Style()) -> Int {
        let start = absolute(point)
        guard clip.rows.contains(start.y) else { return point.x }
        let columns = clip.columns
        var x = start.x
        if x >= columns.lowerBound, text.isPrintableASCII {
            var text = text
            return text.withUTF8 { bytes in
                let fitting = UnsafeBufferPointer(rebasing: bytes.prefix(max(columns.upperBound - x, 0)))
                buffer.put(count: fitting.count, style: style, x: x, y: start.y) { Glyph(Unicode.Scalar(fitting[$0])) }
                return point.x + fitting.count
            }
        }
        for character in text {
            let end = x + character.cellWidth
            guard end <= columns.upperBound else { break }
            if x >= columns.lowerBound {
                character.forEachGlyph { glyph in
                    buffer.put(glyph, style: style, x: x, y: start.y)
                    x += Int(glyph.width)
                }
            }
            x = end
        }
        return x - origin.x
    }

    /// Notes that text just written in one row is a link, or is struck through.
    package func decorate(_ rect: Rect, link: String?) {
        let visible = region(rect).clip
        guard visible.size.width > 0, visible.size.height > 0 else { return }
        buffer.decorations.append(Decoration(row: visible.origin.y, columns: visible.columns, link: link))
    }

    /// Covers the canvas with a character one cell wide.
    package func fill(with character: Character, style: Style) {
        character.forEachGlyph { glyph in
            guard glyph.width == 1 else { return }
            for y in clip.rows {
                buffer.put(count: clip.size.width, style: style, x: clip.origin.x, y: y) { _ in glyph }
            }
        }
    }

    /// Blanks the canvas, and hides the cursor if it was there.
    package func clear(style: Style = Style()) {
        fill(with: " ", style: style)
        if let cursor = buffer.cursor, clip.contains(cursor) { hideCursor() }
    }

    /// Shows the terminal's cursor at `point`, if that is in view.
    package func showCursor(at point: Point) {
        if clip.contains(absolute(point)) { buffer.cursor = absolute(point) }
    }

    /// Hides the cursor wherever it is, as an overlay that takes the keys should.
    package func hideCursor() {
        buffer.cursor = nil
    }

    /// Where a point of the whole buffer is on this canvas, or nil if it is not in view there.
    package func locate(_ point: Point) -> Point? {
        clip.contains(point) ? Point(x: point.x - origin.x, y: point.y - origin.y) : nil
    }

    private func absolute(_ point: Point) -> Point {
        Point(x: origin.x + point.x, y: origin.y + point.y)
    }
}
