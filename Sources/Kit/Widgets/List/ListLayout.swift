import PosternPresentation

/// Which rows of a list's window fit on screen, when headings take some of the lines.
struct ListLayout {
    /// One for each row of the window.
    let headings: [Span?]
    let height: Int

    /// - Parameter first: The first row on screen.
    func heading(above row: Int, first: Int) -> Span? {
        guard height > 1, row == first || headings[row] != headings[row - 1] else { return nil }
        return headings[row]
    }

    /// The rows to draw. They scroll only as far as the cursor needs, and leave no line empty that a row could fill.
    func rows(showing cursor: Int, preferablyFrom wanted: Int) -> Range<Int> {
        var first = min(wanted, cursor)
        while end(from: first) <= cursor { first += 1 }
        while first > 0, end(from: first - 1) == headings.count { first -= 1 }
        return first..<end(from: first)
    }

    /// The first row for which there is no room.
    private func end(from first: Int) -> Int {
        var lines = 0
        for row in first..<headings.count {
            lines += heading(above: row, first: first) == nil ? 1 : 2
            if lines > height { return row }
        }
        return headings.count
    }
}
