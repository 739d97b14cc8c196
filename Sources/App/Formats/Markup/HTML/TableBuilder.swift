import PosternModel

/// Notes which blocks lie in which cell, and folds them into one block when the table ends.
struct TableBuilder {
    /// More in one cell means that the table only lays out a page.
    private static let blocksPerCell = 3

    /// For each row, the index of the block at which each cell starts.
    private var rows: [[Int]] = []
    private var hasHeader = true

    mutating func startRow() {
        if rows.last?.isEmpty != true { rows.append([]) }
    }

    mutating func startCell(at index: Int, isHeader: Bool) {
        if rows.isEmpty { startRow() }
        if rows.count == 1, !isHeader { hasHeader = false }
        rows[rows.count - 1].append(index)
    }

    /// Leaves the blocks one below the other if the cells hold more than short text.
    func fold(_ blocks: inout [Document.Block]) {
        let starts = Array(rows.joined())
        guard let first = starts.first, first < blocks.count, rows.contains(where: { $0.count > 1 }) else { return }
        var cells: ArraySlice<[Document.Run]> = []
        for (start, end) in zip(starts, starts.dropFirst() + [blocks.count]) {
            guard end - start <= Self.blocksPerCell else { return }
            var cell: [Document.Run] = []
            for block in blocks[start..<end] {
                guard case .text(let runs) = block.content else { return }
                cell += (cell.isEmpty ? [] : [Document.Run(" ")]) + runs
            }
            cells.append(cell)
        }
        let table = rows.filter { !$0.isEmpty }.map { row in row.compactMap { _ in cells.popFirst() } }
        blocks[first].content = .table(rows: table, hasHeader: hasHeader)
        blocks.removeSubrange((first + 1)...)
    }
}
