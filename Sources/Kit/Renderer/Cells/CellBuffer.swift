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
    var decorations: [Decoration] = []

    public init(size: Size) {
        self.size = size
        cells = Array(repeating: Cell(), count: size.width * size.height)
    }

    /// The text of each row, without trailing spaces.
    public var lines: [String] {
        (0..<size.height).map { row in
            var scalars = cells(inRow: row).flatMap(\.glyph.scalars)
            while scalars.last == " " { scalars.removeLast() }
            return String(String.UnicodeScalarView(scalars))
        }
    }

    /// The style of a cell, or nil outside the buffer.
    public func style(at point: Point) -> Style? {
        guard Rect(width: size.width, height: size.height).contains(point) else { return nil }
        return cells[point.y * size.width + point.x].style
    }

    /// Where a cell leads, if it is part of a link.
    public func link(at point: Point) -> String? {
        decorations.first { $0.row == point.y && $0.columns.contains(point.x) }?.link
    }

    func cells(inRow y: Int) -> ArraySlice<Cell> { cells[y * size.width..<(y + 1) * size.width] }

    /// - Parameter other: A frame of the same size.
    func rows(differingFrom other: CellBuffer) -> [Int] {
        (0..<size.height).filter { cells(inRow: $0) != other.cells(inRow: $0) }
    }

    /// Sets a cell that the caller has clipped, and the next too for a wide glyph.
    func put(_ glyph: Glyph, style: Style, x: Int, y: Int) {
        put(count: Int(glyph.width), style: style, x: x, y: y) { $0 == 0 ? glyph : .spill }
    }

    /// Sets a run of cells that the caller has clipped. A wide glyph that loses one half loses the other too.
    func put(count: Int, style: Style, x: Int, y: Int, glyph: (_ offset: Int) -> Glyph) {
        guard count > 0 else { return }
        let first = y * size.width + x
        let last = first + count - 1
        precondition(first >= 0 && last < cells.count, "A run of cells must be clipped.")
        if !decorations.isEmpty { decorations.removeAll { $0.row == y && $0.columns.overlaps(x..<x + count) } }
        cells.withUnsafeMutableBufferPointer { cells in
            if cells[first].glyph.width == 0 { cells[first - 1].glyph = .space }
            if cells[last].glyph.width == 2 { cells[last + 1].glyph = .space }
            for offset in 0..<count { cells[first + offset] = Cell(glyph: glyph(offset), style: style) }
        }
    }
}
