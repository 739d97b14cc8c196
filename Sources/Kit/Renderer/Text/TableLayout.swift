import PosternPresentation

/// Sets a table in lines of one width: in columns, which wrap where they must, or else one cell below the other.
struct TableLayout {
    /// Wrapped into less, a column is no longer readable.
    private static let narrowestColumn = 8
    private static let divider = Span(" │ ", TextStyle(.border))

    private var rows: [[[Span]]] = [[[]]]
    private let hasHeader: Bool
    private let width: Int

    init(_ paragraph: Paragraph, width: Int) {
        hasHeader = paragraph.table == .headed
        self.width = width
        for span in paragraph.spans {
            var rest = span.text.unicodeScalars[...]
            while !rest.isEmpty {
                let text = rest.prefix { $0 != "\t" && $0 != "\n" }
                let row = rows.count - 1
                if !text.isEmpty { rows[row][rows[row].count - 1].append(Span(String(text), span.style)) }
                rest = rest[text.endIndex...]
                guard let separator = rest.popFirst() else { break }
                if separator == "\t" { rows[row].append([]) } else { rows.append([[]]) }
            }
        }
    }

    /// The lines, with newlines between them.
    var spans: [Span] {
        Array((columnWidths.map(grid) ?? records).joined(separator: ["\n"]))
    }

    /// Narrow columns get what they need and the others share the rest. Nil if that leaves too little.
    private var columnWidths: [Int]? {
        var widths: [Int] = []
        for row in rows {
            widths += repeatElement(1, count: max(row.count - widths.count, 0))
            for (column, cell) in row.enumerated() { widths[column] = max(widths[column], cell.cellWidth) }
        }
        var room = width - (widths.count - 1) * Self.divider.text.count
        for (done, column) in widths.indices.sorted(by: { widths[$0] < widths[$1] }).enumerated() {
            let share = room / (widths.count - done)
            if share < min(widths[column], Self.narrowestColumn) { return nil }
            widths[column] = min(widths[column], share)
            room -= widths[column]
        }
        return widths
    }

    private func grid(widths: [Int]) -> [[Span]] {
        let rule = widths.map { String(repeating: "─", count: $0) }.joined(separator: "─┼─")
        var lines: [[Span]] = []
        var lastHeight = 0
        for (index, row) in rows.enumerated() {
            let cells = zip(row, widths).map { WrappedParagraph(Paragraph($0), width: $1).lines }
            let height = cells.map(\.count).max() ?? 1
            // Where a row wraps, only a rule shows which lines belong to it.
            if index > 0, (hasHeader && index == 1) || max(height, lastHeight) > 1 {
                lines.append([Span(rule, TextStyle(.border))])
            }
            lines += (0..<height).map { line(number: $0, of: cells, widths: widths) }
            lastHeight = height
        }
        return lines
    }

    private func line(number: Int, of cells: [[[Span]]], widths: [Int]) -> [Span] {
        cells.enumerated().flatMap { column, lines -> [Span] in
            let text = number < lines.count ? lines[number] : []
            return column + 1 == cells.count ? text : text + [.spaces(widths[column] - text.cellWidth), Self.divider]
        }
    }

    /// Each cell on a line of its own after the name of its column, and an empty line between rows.
    private var records: [[Span]] {
        let names = hasHeader && rows.count > 1 ? rows[0] : []
        // Only short names are repeated, so that the text cannot grow out of proportion.
        let areLabels = !names.isEmpty && names.allSatisfy { $0.cellWidth <= 80 }
        let labelled = rows.dropFirst(areLabels ? 1 : 0).map { row in
            row.enumerated().map { column, cell -> [Span] in
                areLabels && column < names.count && !names[column].isEmpty ? names[column] + [": "] + cell : cell
            }
        }
        return Array(labelled.joined(separator: [[]]))
    }
}
