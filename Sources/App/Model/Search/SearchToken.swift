/// A term, and where it was typed.
struct SearchToken {
    let term: SearchTerm
    /// Where the value starts: after any minus sign and filter, and before any quote.
    let valueStart: String.Index
    /// Whether the text ends within the term, so that the next letter typed would join it.
    let isUnfinished: Bool

    /// More terms than this are not read, so that no query can be too deep for SQLite.
    private static let limit: Int = 100

    /// A term that has no value yet, such as `tag:`, is among them.
    static func all(in text: String) -> [SearchToken] {
        var tokens: [SearchToken] = []
        var rest = text.drop(while: \.isWhitespace)
        while !rest.isEmpty, tokens.count < limit {
            tokens.append(SearchToken(takingFrom: &rest))
            rest = rest.drop(while: \.isWhitespace)
        }
        return tokens
    }

    static func isQuote(_ character: Character) -> Bool { "\"“”".contains(character) }

    private init(takingFrom rest: inout Substring) {
        let isExcluded = rest.first == "-"
        if isExcluded { rest.removeFirst() }
        let isHashtag = rest.first == "#"
        if isHashtag { rest.removeFirst() }
        let filter = isHashtag ? .tag : Self.takeFilter(from: &rest)
        valueStart = rest.startIndex

        let isQuoted = rest.first.map(Self.isQuote) ?? false
        if isQuoted { rest.removeFirst() }
        let value = rest.prefix { isQuoted ? !Self.isQuote($0) : !$0.isWhitespace }
        isUnfinished = value.endIndex == rest.endIndex
        rest = rest[value.endIndex...].dropFirst()

        let isWhole = isExcluded || (isQuoted && !isUnfinished)
        // A `#` with no name after it is a character to find.
        let isBareHash = isHashtag && !isQuoted && value.allSatisfy { $0 == "#" }
        term = SearchTerm(
            filter: isBareHash ? nil : filter, text: (isBareHash ? "#" : "") + value, isExcluded: isExcluded,
            isWhole: isWhole, isLiteral: isQuoted || isHashtag)
    }

    private static func takeFilter(from rest: inout Substring) -> SearchFilter? {
        let name = rest.prefix(while: \.isLetter)
        guard rest[name.endIndex...].first == ":", let filter = SearchFilter(rawValue: name.lowercased()) else {
            return nil
        }
        rest = rest[name.endIndex...].dropFirst()
        return filter
    }
}
