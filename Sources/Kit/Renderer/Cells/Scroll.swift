/// A move by one line that turns most of one frame into the next, so that a display need not take those rows again.
struct Scroll: Equatable {
    /// The rows that take part.
    let region: ClosedRange<Int>
    /// 1 for up, or -1 for down.
    let distance: Int
    /// The rows that are still wrong after the move, which leaves one line blank.
    let staleRows: [Int]

    /// Nil unless the move accounts for most of `changedRows`.
    init?(from old: CellBuffer, to new: CellBuffer, changedRows: [Int]) {
        for distance in [1, -1] {
            let moved = changedRows.filter { row in
                (0..<old.size.height).contains(row + distance)
                    && new.cells(inRow: row) == old.cells(inRow: row + distance)
            }
            guard moved.count > changedRows.count / 2, let first = moved.first, let last = moved.last else { continue }
            let region = first + min(distance, 0)...last + max(distance, 0)
            self.region = region
            self.distance = distance
            staleRows = changedRows.filter { !region.contains($0) } + region.filter { !moved.contains($0) }
            return
        }
        return nil
    }
}
