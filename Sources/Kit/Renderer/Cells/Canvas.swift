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

    /// Blanks the canvas, and hides the cursor if it was there.
    package func clear(style: Style = Style()) {
        for y in clip.rows {
            for x in clip.columns { buffer.put(.space, style: style, x: x, y: y) }
        }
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
