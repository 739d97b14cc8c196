/// Finds the numbers that put a to-do between two others. Each number that changes is an edit to be sent, so it
/// changes few.
public struct ManualOrder: Sendable {
    public struct Sibling: Hashable, Sendable {
        public let id: ItemID
        /// What it is sorted by. Two may have the same.
        public let position: Int

        public init(id: ItemID, position: Int) {
            self.id = id
            self.position = position
        }
    }

    /// The room that is left beside a to-do that goes to either end.
    static let gap: Int = 1024

    private let above: [Sibling]
    private let below: [Sibling]

    /// - Parameters:
    ///   - above: The to-dos that are to come before it, the nearest first.
    ///   - below: Those that are to come after it, the nearest first.
    public init(above: [Sibling], below: [Sibling]) {
        self.above = above
        self.below = below
    }

    /// The new positions: that of `id`, and those of any neighbours that have to make room.
    public func positions(placing id: ItemID) -> [ItemID: Int] {
        switch (above.first?.position, below.first?.position) {
        case (nil, nil): return [:]
        case (let upper?, nil): return [id: upper + Self.gap]
        case (nil, let lower?): return [id: lower - Self.gap]
        case (let upper?, let lower?):
            if lower - upper > 1 { return [id: upper + (lower - upper) / 2] }
            let upwards = Self.pushing(above, by: -1, with: id, at: lower - 1)
            let downwards = Self.pushing(below, by: 1, with: id, at: upper + 1)
            return upwards.count < downwards.count ? upwards : downwards
        }
    }

    /// As `positions(placing:)`, and no two are left with the same. Another program would put those in any order.
    public func distinctPositions(placing id: ItemID) -> [ItemID: Int] {
        var positions = positions(placing: id)
        guard let position = positions[id] else { return [:] }
        for (siblings, step) in [(above, -1), (below, 1)] {
            var last = position
            for sibling in siblings {
                let own = positions[sibling.id] ?? sibling.position
                last = step < 0 ? min(own, last - 1) : max(own, last + 1)
                if last != own { positions[sibling.id] = last }
            }
        }
        return positions
    }

    /// Puts `id` at `position`, and moves each neighbour on until one is out of the way.
    private static func pushing(_ neighbors: [Sibling], by step: Int, with id: ItemID, at position: Int)
        -> [ItemID: Int]
    {
        var positions = [id: position]
        var last = position
        for neighbor in neighbors {
            if (neighbor.position - last).signum() == step { break }
            last += step
            positions[neighbor.id] = last
        }
        return positions
    }
}
