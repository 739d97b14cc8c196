import PosternPresentation
import PosternRenderer

/// Breaks a text buffer into rows, only near where it is asked, and keeps what an edit leaves true.
///
/// A row is known by the offset at which it starts. Unlike a pager's lines, rows hold every byte, spaces included.
struct SoftWrap {
    /// Wrapping on over this many bytes is cheaper than forgetting a long line that may still be on screen.
    private static let nearby = 1 << 14

    let width: Int
    /// Consecutive rows, the first of which starts a line.
    private var starts = [0]

    init(width: Int) { self.width = width }

    /// Forgets the rows that a change at `offset` could move: its own, and the one that its first word could join.
    mutating func forget(from offset: Int) {
        guard offset >= starts[0] else {
            starts = [0]
            return
        }
        starts.removeLast(starts.count - max(position(of: offset) - 1, 1))
        // The first row may no longer start a line, or even a character.
        if offset == starts[0] { starts = [0] }
    }

    /// The row that holds `offset`.
    mutating func row(containing offset: Int, in buffer: TextBuffer) -> Int {
        let last = starts[starts.count - 1]
        if offset < starts[0] || offset > last + Self.nearby {
            let lineStart = buffer.lineStart(of: offset)
            if lineStart < starts[0] || lineStart > last { starts = [lineStart] }
        }
        while starts[starts.count - 1] < offset, let next = row(after: starts[starts.count - 1], in: buffer) {
            starts.append(next)
        }
        return starts[position(of: offset)]
    }

    /// The row so many below or above `start`, stopping at either end of the text.
    mutating func row(_ start: Int, offsetBy distance: Int, in buffer: TextBuffer) -> Int {
        var row = start
        for _ in 0..<abs(distance) {
            row =
                distance > 0
                ? self.row(after: row, in: buffer) ?? row : self.row(containing: max(row - 1, 0), in: buffer)
        }
        return row
    }

    /// The next row, or nil after the last. The last cell of a row is kept for a space or the cursor.
    func row(after start: Int, in buffer: TextBuffer) -> Int? {
        let bytes = buffer.text.utf8.span
        var (offset, used) = (start, 0)
        var afterSpace: Int?
        while offset < bytes.count {
            let byte = bytes[offset]
            var (length, cells) = (1, 1)
            if byte == 0x0A { return offset + 1 }
            if byte < 0x20 || byte > 0x7E || (offset + 1 < bytes.count && bytes[offset + 1] > 0x7F),
                let character = buffer.character(at: offset)
            {
                if character == "\r\n" { return offset + 2 }
                length = character.utf8.count
                cells = character.editingForm.cellWidth
            }
            used += cells
            if used >= width, byte == 0x20 { return offset + length }
            if used >= width, offset > start { return afterSpace ?? offset }
            offset += length
            if byte == 0x20 || byte == 0x09 || cells == 2 { afterSpace = offset }
        }
        return nil
    }

    /// Each place in a row where the cursor can be, with what is drawn there.
    func cells(ofRow start: Int, in buffer: TextBuffer) -> [EditingCell] {
        let end = row(after: start, in: buffer) ?? buffer.end + 1
        var cells: [EditingCell] = []
        var offset = start
        while offset < end {
            let character = buffer.character(at: offset) ?? "\n"
            cells.append(EditingCell(offset: offset, text: character.asciiValue == 0x0A ? "" : character.editingForm))
            offset += character.utf8.count
        }
        return cells
    }

    private func position(of offset: Int) -> Int { starts.partitionPoint { $0 > offset } - 1 }
}
