/// Finds what two lists have in common, in bounded time and memory.
///
/// `CollectionDifference` alone needs the square of the number of changes in both. So the lists are first cut at the
/// elements that occur once in each, and it is given only short stretches of what lies between. When the allowance of
/// work is used up the rest counts as replaced, which is still a true difference, though a coarser one.
struct Matcher {
    struct Match: Equatable {
        let old: Int
        let new: Int
    }

    private static let stretch: Int = 128

    private let old: [Int]
    private let new: [Int]
    private var matches: [Match] = []
    /// In steps of `CollectionDifference`.
    private var allowance: Int = 2_000_000

    /// The positions of the elements that are kept, rising in both lists.
    static func matches(_ old: [Int], _ new: [Int]) -> [Match] {
        var matcher = Matcher(old: old, new: new)
        var next = Match(old: 0, new: 0)
        for anchor in matcher.anchors() {
            matcher.match(next.old..<anchor.old, next.new..<anchor.new)
            matcher.matches.append(anchor)
            next = Match(old: anchor.old + 1, new: anchor.new + 1)
        }
        matcher.match(next.old..<old.count, next.new..<new.count)
        return matcher.matches
    }

    /// The longest series of elements that occur once in each list, and in the same order.
    private func anchors() -> [Match] {
        let size = max(old.max() ?? 0, new.max() ?? 0) + 1
        let inOld = Self.onlyPositions(in: old, size: size)
        let inNew = Self.onlyPositions(in: new, size: size)
        let candidates = old.compactMap { element -> Match? in
            guard let old = inOld[element], let new = inNew[element] else { return nil }
            return Match(old: old, new: new)
        }
        return Self.longestRisingSeries(in: candidates)
    }

    /// For each element that occurs just once, where it is.
    private static func onlyPositions(in list: [Int], size: Int) -> [Int?] {
        var positions = [Int?](repeating: nil, count: size)
        var isSeen = [Bool](repeating: false, count: size)
        for (position, element) in list.enumerated() {
            positions[element] = isSeen[element] ? nil : position
            isSeen[element] = true
        }
        return positions
    }

    /// Patience sorting, by position in the new list.
    private static func longestRisingSeries(in candidates: [Match]) -> [Match] {
        var pileTops: [Int] = []
        var previous: [Int?] = []
        for (index, candidate) in candidates.enumerated() {
            var low = 0
            var high = pileTops.count
            while low < high {
                let middle = (low + high) / 2
                if candidates[pileTops[middle]].new < candidate.new { low = middle + 1 } else { high = middle }
            }
            previous.append(low > 0 ? pileTops[low - 1] : nil)
            if low == pileTops.count { pileTops.append(index) } else { pileTops[low] = index }
        }
        guard let last = pileTops.last else { return [] }
        return sequence(first: last) { previous[$0] }.map { candidates[$0] }.reversed()
    }

    private mutating func match(_ oldRange: Range<Int>, _ newRange: Range<Int>) {
        var left = old[oldRange]
        var right = new[newRange]
        matchStarts(&left, &right)
        while !left.isEmpty, left.last == right.last {
            left.removeLast()
            right.removeLast()
        }
        while !left.isEmpty, !right.isEmpty, allowance > 0 {
            matchStretch(&left, &right)
            matchStarts(&left, &right)
        }
        matches += zip(left.endIndex..<oldRange.upperBound, right.endIndex..<newRange.upperBound).map(Match.init)
    }

    private mutating func matchStarts(_ left: inout ArraySlice<Int>, _ right: inout ArraySlice<Int>) {
        while !left.isEmpty, left.first == right.first {
            matches.append(Match(old: left.startIndex, new: right.startIndex))
            left.removeFirst()
            right.removeFirst()
        }
    }

    /// Matches the first stretch of each, and takes off what has been dealt with.
    private mutating func matchStretch(_ left: inout ArraySlice<Int>, _ right: inout ArraySlice<Int>) {
        var found = commonElements(left.prefix(Self.stretch), right.prefix(Self.stretch))
        // Near the cut, an element may belong with one that lies beyond it.
        let isCut = max(left.count, right.count) > Self.stretch
        if isCut { found.removeLast(found.count / 2) }
        matches += found
        if isCut, let last = found.last {
            left = left[(last.old + 1)...]
            right = right[(last.new + 1)...]
        } else {
            left = left.dropFirst(Self.stretch)
            right = right.dropFirst(Self.stretch)
        }
    }

    private mutating func commonElements(_ left: ArraySlice<Int>, _ right: ArraySlice<Int>) -> [Match] {
        guard !Set(left).isDisjoint(with: right) else { return [] }
        let difference = right.difference(from: left)
        allowance -= difference.count * (left.count + right.count)
        var removed: Set<Int> = []
        var inserted: Set<Int> = []
        for change in difference {
            switch change {
            case .remove(let offset, _, _): removed.insert(left.startIndex + offset)
            case .insert(let offset, _, _): inserted.insert(right.startIndex + offset)
            }
        }
        let keptOld = left.indices.filter { !removed.contains($0) }
        let keptNew = right.indices.filter { !inserted.contains($0) }
        return zip(keptOld, keptNew).map(Match.init)
    }
}
