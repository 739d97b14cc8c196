extension ManualOrder {
    /// The new positions that put `siblings` in the order given. As many as can keep theirs do.
    public static func positions(adopting siblings: [Sibling]) -> [ItemID: Int] {
        let inOrder = longestRun(in: siblings)
        var positions: [ItemID: Int] = [:]
        var waiting: [ItemID] = []
        var lastKept: Int?

        func placeWaiting(after start: Int, step: Int) {
            for (index, id) in waiting.enumerated() { positions[id] = start + (index + 1) * step }
            waiting = []
        }

        for sibling in siblings {
            let start = lastKept ?? sibling.position - (waiting.count + 1) * gap
            let step = (sibling.position - start) / (waiting.count + 1)
            // One that leaves no room for those before it has to move too.
            guard inOrder.contains(sibling.id), waiting.isEmpty || step > 0 else {
                waiting.append(sibling.id)
                continue
            }
            placeWaiting(after: start, step: step)
            lastKept = sibling.position
        }
        placeWaiting(after: lastKept ?? 0, step: gap)
        return positions
    }

    /// The most that are in order already, next to each other or not. Two of the same position go by their ids.
    private static func longestRun(in siblings: [Sibling]) -> Set<ItemID> {
        // For each length, the index of the lowest sibling that ends a run so long.
        var ends: [Int] = []
        var predecessors: [Int?] = []
        for (index, sibling) in siblings.enumerated() {
            var low = 0
            var high = ends.count
            while low < high {
                let middle = (low + high) / 2
                let end = siblings[ends[middle]]
                let isBefore = (end.position, end.id.rawValue) < (sibling.position, sibling.id.rawValue)
                if isBefore { low = middle + 1 } else { high = middle }
            }
            predecessors.append(low > 0 ? ends[low - 1] : nil)
            if low == ends.count { ends.append(index) } else { ends[low] = index }
        }
        guard let last = ends.last else { return [] }
        return Set(sequence(first: last) { predecessors[$0] }.map { siblings[$0].id })
    }
}
