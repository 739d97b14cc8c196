struct Cell: Equatable, Sendable {
    var glyph = Glyph.space
    var style = Style()
}

/// One frame: a grid of cells and the place of the cursor. It is drawn into through a ``Canvas``.
public final class CellBuffer {
    public let size: Size
    /// Where the terminal's cursor shows, or nil to hide it.
    public internal(set) var cursor: Point?
    /// Row by row.
    private(set) var cells: [Cell]

    public init(size: Size) {
        self.size = size
        cells = Array(repeating: Cell(), count: size.width * size.height)
    }

    /// The text of each row, without trailing spaces.
    public var lines: [String] {
        (0..<size.height).map { row in
            var scalars = cells[row * size.width..<(row + 1) * size.width].flatMap(\.glyph.scalars)
            while scalars.last == " " { scalars.removeLast() }
            return String(String.UnicodeScalarView(scalars))
        }
    }

    /// The style of a cell, or nil outside the buffer.
    public func style(at point: Point) -> Style? {
        guard Rect(width: size.width, height: size.height).contains(point) else { return nil }
        return cells[point.y * size.width + point.x].style
    }

    /// Sets a cell that the caller has clipped. A wide glyph that loses one half loses the other too.
    func put(_ glyph: Glyph, style: Style, x: Int, y: Int) {
        let first = y * size.width + x
        let last = first + Int(glyph.width) - 1
        if cells[first].glyph.width == 0 { cells[first - 1].glyph = .space }
        if cells[last].glyph.width == 2 { cells[last + 1].glyph = .space }
        cells[first] = Cell(glyph: glyph, style: style)
        if last != first { cells[last] = Cell(glyph: .spill, style: style) }
    }
}
