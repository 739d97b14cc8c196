/// Finds which old passage each new one is, or was made from.
///
/// `CollectionDifference` would take quadratic time on a post that was rewritten, and knows nothing of likeness.
struct Pairing {
    /// How many unpaired passages on each side of its place an edited one is compared with.
    private static let window = 20

    /// For each new passage, the index of the old one.
    private(set) var matches: [Int?]

    private let old: [Passage]
    private let new: [Passage]
    private var isTaken: [Bool]

    init(old: [Passage], new: [Passage]) {
        self.old = old
        self.new = new
        matches = Array(repeating: nil, count: new.count)
        isTaken = Array(repeating: false, count: old.count)
        guard !old.isEmpty else { return }
        // Neighbours tell passages apart that say the same and differ only in their attributes.
        pairNeighbours(where: ==)
        pairEqual(onlyIfUnique: true)
        pairNeighbours(where: ==)
        pairEqual(onlyIfUnique: false)
        pairSimilar()
        pairNeighbours { $0.isSameKind(as: $1) }
    }

    private var unpaired: [Int] { new.indices.filter { matches[$0] == nil } }

    private mutating func pair(_ newIndex: Int, with oldIndex: Int) {
        matches[newIndex] = oldIndex
        isTaken[oldIndex] = true
    }

    /// Goes on from each pair, and from both ends, for as long as the passages fit.
    private mutating func pairNeighbours(where fits: (Passage, Passage) -> Bool) {
        for step in [1, -1] {
            var expected: Int? = step > 0 ? 0 : old.count - 1
            for index in step > 0 ? Array(new.indices) : new.indices.reversed() {
                if matches[index] == nil, let expected, old.indices.contains(expected), !isTaken[expected],
                    fits(new[index], old[expected])
                {
                    pair(index, with: expected)
                }
                expected = matches[index].map { $0 + step }
            }
        }
    }

    /// Finds what was moved, and then what was copied.
    private mutating func pairEqual(onlyIfUnique: Bool) {
        let unpaired = unpaired
        guard !unpaired.isEmpty else { return }
        let places = Dictionary(grouping: old.indices) { old[$0] }
        for (passage, indices) in Dictionary(grouping: unpaired, by: { new[$0] }) {
            guard let all = places[passage] else { continue }
            var free = all.filter { !isTaken[$0] }[...]
            if onlyIfUnique, free.count != 1 || indices.count != 1 { continue }
            for index in indices { pair(index, with: free.popFirst() ?? all[0]) }
        }
    }

    /// Pairs those that share at least half the words of the shorter, the most alike first.
    private mutating func pairSimilar() {
        let free = old.indices.filter { !isTaken[$0] }
        let unpaired = unpaired
        guard !free.isEmpty, !unpaired.isEmpty else { return }
        let oldWords = free.map { Self.words(in: old[$0]) }
        var candidates: [(likeness: Double, new: Int, old: Int)] = []
        for (rank, index) in unpaired.enumerated() {
            let words = Self.words(in: new[index])
            let middle = rank * free.count / unpaired.count
            for place in max(0, middle - Self.window)..<min(free.count, middle + Self.window)
            where new[index].isSameKind(as: old[free[place]]) {
                let shared = words.count(where: oldWords[place].contains)
                guard shared > 0, shared * 2 >= min(words.count, oldWords[place].count) else { continue }
                candidates.append((Double(shared) / Double(words.count + oldWords[place].count), index, free[place]))
            }
        }
        for candidate in candidates.sorted(by: { $0.likeness > $1.likeness })
        where matches[candidate.new] == nil && !isTaken[candidate.old] {
            pair(candidate.new, with: candidate.old)
        }
    }

    /// A picture or an embed is known by its address alone.
    private static func words(in passage: Passage) -> Set<Int> {
        if passage.kind == .image { return [Figure(passage.text)?.image["src"].hashValue ?? 0] }
        if passage.kind == .embed { return [passage.text.hashValue] }
        let words = Array(passage.text.utf8).split { !$0.isLetter && !$0.isDigit && $0 < 0x80 }
        return passage.children.reduce(into: Set(words.map(\.hashValue))) { $0.formUnion(Self.words(in: $1)) }
    }
}
