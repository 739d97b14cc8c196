/// What a person typed to search with. Anything is a query: what is not a filter is words to find.
public struct SearchQuery: Hashable, Sendable {
    public enum Filter: String, Sendable {
        case `is`, author, tag, list, due
    }

    public struct Term: Hashable, Sendable {
        public let filter: Filter?
        public let text: String
        public let isExcluded: Bool
        /// A quoted phrase must match to its end; a word may be the start of a longer one.
        public let isWhole: Bool
    }

    /// More terms than this are not read, so that no query can be too deep for SQLite.
    private static let termLimit: Int = 100

    public let terms: [Term]
    /// The folded words and phrases to highlight in the results.
    private let highlights: [[Unicode.Scalar]]

    public init(_ text: String) {
        var terms: [Term] = []
        var rest = text.drop(while: \.isWhitespace)
        while !rest.isEmpty, terms.count < Self.termLimit {
            let isExcluded = rest.first == "-"
            if isExcluded { rest.removeFirst() }
            let name = rest.prefix(while: \.isLetter)
            let filter = rest[name.endIndex...].first == ":" ? Filter(rawValue: name.lowercased()) : nil
            if filter != nil { rest = rest[name.endIndex...].dropFirst() }
            let isQuoted = rest.first.map(Self.isQuote) ?? false
            if isQuoted { rest.removeFirst() }
            let value = rest.prefix { isQuoted ? !Self.isQuote($0) : !$0.isWhitespace }
            let isClosed = isQuoted && value.endIndex < rest.endIndex
            rest = rest[value.endIndex...].dropFirst().drop(while: \.isWhitespace)
            if !value.isEmpty {
                terms.append(
                    Term(filter: filter, text: String(value), isExcluded: isExcluded, isWhole: isClosed || isExcluded))
            }
        }
        self.terms = terms
        let wanted = terms.filter { $0.filter == nil && !$0.isExcluded }
        highlights = wanted.map { Array(Folding.folded($0.text).unicodeScalars) }.filter { !$0.isEmpty }
    }

    public var isEmpty: Bool { terms.isEmpty }

    /// Whether only a to-do that is done can match.
    public var asksForDone: Bool {
        terms.contains { $0.filter == .is && $0.text.lowercased() == ($0.isExcluded ? "open" : "done") }
    }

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

    private static func isQuote(_ character: Character) -> Bool { "\"“”".contains(character) }
}
