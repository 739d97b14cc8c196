/// What a person typed to search with. Anything is a query: what is not a filter is words to find.
public struct SearchQuery: Hashable, Sendable {
    /// An item must match every clause, and one of the terms of each. `a b OR c` has the clauses `a` and `b OR c`.
    public let clauses: [[SearchTerm]]
    /// The folded words and phrases to highlight in the results.
    private let highlights: [[Unicode.Scalar]]

    public init(_ text: String) {
        var clauses: [[SearchTerm]] = []
        var rest = SearchToken.all(in: text).map(\.term)[...]
        while let term = rest.popFirst() {
            // An `OR` that does not stand between two terms is a word.
            if term.isOr, !clauses.isEmpty, let alternative = rest.popFirst() {
                clauses[clauses.count - 1].append(alternative)
            } else {
                clauses.append([term])
            }
        }
        self.clauses = clauses.map { $0.filter { !$0.text.isEmpty } }.filter { !$0.isEmpty }
        let wanted = self.clauses.joined().filter { $0.filter == nil && !$0.isExcluded }
        highlights = wanted.map { Array(Folding.folded($0.text).unicodeScalars) }.filter { !$0.isEmpty }
    }

    public var terms: [SearchTerm] { Array(clauses.joined()) }

    public var isEmpty: Bool { clauses.isEmpty }

    /// Whether it has a term that only a to-do that is done can match.
    public var asksForDone: Bool { terms.contains(where: \.asksForDone) }

    /// The filters in it that are given a name, such as that of a tag.
    public var nameFilters: Set<SearchFilter> { Set(terms.compactMap(\.filter).filter(\.takesName)) }

    /// The parts of `text` that the query's words match, in order and apart.
    public func matches(in text: String) -> [Range<String.Index>] {
        guard !highlights.isEmpty else { return [] }
        var scalars: [Unicode.Scalar] = []
        scalars.reserveCapacity(text.utf8.count)
        for scalar in text.unicodeScalars { Folding.fold(scalar) { scalars.append($0) } }
        let found = scalars.indices.compactMap { start -> Range<Int>? in
            var length = 0
            for highlight in highlights
            where scalars[start] == highlight[0] && scalars[start...].starts(with: highlight) {
                length = max(length, highlight.count)
            }
            return length > 0 && Self.startsWord(scalars, at: start) ? start..<start + length : nil
        }
        // Most text has no match, and finding the characters that the scalars came from is the slow part.
        guard !found.isEmpty else { return [] }
        var sources: [String.Index] = []
        for (index, character) in zip(text.indices, text) {
            for scalar in character.unicodeScalars {
                Folding.fold(scalar) { _ in sources.append(index) }
            }
        }
        var ranges: [Range<String.Index>] = []
        for match in found where sources[match.lowerBound] >= ranges.last?.upperBound ?? text.startIndex {
            ranges.append(sources[match.lowerBound]..<text.index(after: sources[match.upperBound - 1]))
        }
        return ranges
    }

    private static func startsWord(_ scalars: [Unicode.Scalar], at index: Int) -> Bool {
        index == 0 || !Folding.isInWord(scalars[index - 1])
            || scalars[(index - 1)...index].contains(where: Folding.isUnspaced)
    }
}
