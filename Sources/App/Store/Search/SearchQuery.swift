import PosternModel

/// What a person typed to search with. Anything is a query: what is not a filter is words to find.
public struct SearchQuery: Hashable, Sendable {
    enum Filter: String {
        case `is`, author, tag, list, due
    }

    struct Term: Hashable {
        var filter: Filter?
        var text: String
        var isExcluded: Bool
        /// A quoted phrase must match to its end; a word may be the start of a longer one.
        var isWhole: Bool
    }

    /// More terms than this are not read, so that no query can be too deep for SQLite.
    private static let termLimit: Int = 100

    let terms: [Term]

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
    }

    public var isEmpty: Bool { terms.isEmpty }

    /// Whether only a to-do that is done can match.
    public var asksForDone: Bool {
        terms.contains { $0.filter == .is && $0.text.lowercased() == ($0.isExcluded ? "open" : "done") }
    }

    /// The parts of `text` that the query's words match, in order and apart.
    public func matches(in text: String) -> [Range<String.Index>] {
        let needles = terms.filter { $0.filter == nil && !$0.isExcluded }.map {
            Array(Folding.folded($0.text).unicodeScalars)
        }.filter { !$0.isEmpty }
        guard !needles.isEmpty else { return [] }
        var scalars: [Unicode.Scalar] = []
        var sources: [String.Index] = []
        for index in text.indices {
            for scalar in text[index].unicodeScalars {
                Folding.fold(scalar) {
                    scalars.append($0)
                    sources.append(index)
                }
            }
        }
        var ranges: [Range<String.Index>] = []
        for start in scalars.indices where Self.startsWord(scalars, at: start) {
            guard sources[start] >= ranges.last?.upperBound ?? text.startIndex,
                let length = needles.filter({ scalars[start...].starts(with: $0) }).map(\.count).max()
            else { continue }
            ranges.append(sources[start]..<text.index(after: sources[start + length - 1]))
        }
        return ranges
    }

    private static func startsWord(_ scalars: [Unicode.Scalar], at index: Int) -> Bool {
        index == 0 || !Folding.isInWord(scalars[index - 1])
            || scalars[(index - 1)...index].contains(where: Folding.isUnspaced)
    }

    private static func isQuote(_ character: Character) -> Bool { "\"“”".contains(character) }
}
