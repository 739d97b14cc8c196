/// The ways in which the last term of a query could be finished.
public struct SearchCompletion: Sendable {
    private static let limit: Int = 50

    /// The filter whose value is being typed. It is nil while the candidates are filters themselves.
    public let filter: SearchFilter?
    /// Each as it must be typed.
    public let candidates: [String]
    /// Whether the text ends within a term, and not between two.
    public let isWithinTerm: Bool
    /// The text that stays.
    private let stem: String

    /// - Parameter names: A filter that is not among these offers only its keywords.
    public init(_ text: String, for kind: ItemKind, names: [SearchFilter: SearchNames]) {
        let labels = SearchFilter.all(for: kind).map(\.label)
        guard let token = SearchToken.all(in: text).last, token.isUnfinished else {
            filter = nil
            candidates = text.last?.isWhitespace == false ? [] : labels
            isWithinTerm = false
            stem = text
            return
        }
        let term = token.term
        let before = String(text[..<token.valueStart])
        isWithinTerm = true
        if term.filter == nil, term.text == "#", before.hasSuffix("#") {
            filter = .tag
            candidates = Self.written(names[.tag], startingWith: "")
            stem = before
        } else if let typed = term.filter {
            let sign = typed.takesComparison ? SearchRange.sign(of: term.value) : ""
            let value = String(term.value.dropFirst(sign.count))
            let isKeywordPossible = typed.applies(to: kind) && !(typed.takesName && term.isLiteral)
            let keywords = (isKeywordPossible ? typed.keywords(for: kind) : []).filter {
                $0.hasPrefix(value) && (sign.isEmpty || !["any", "overdue", SearchFilter.noValue].contains($0))
            }
            filter = typed
            candidates = Self.written(names[typed], startingWith: value) + keywords
            stem = before + sign
        } else {
            filter = nil
            candidates = term.isLiteral ? [] : labels.filter { $0.hasPrefix(term.value) }
            stem = before
        }
    }

    /// The whole query with one of the candidates. After the only possible value, the next term can be typed at once.
    public func text(choosing index: Int) -> String {
        stem + candidates[index] + (filter != nil && candidates.count == 1 ? " " : "")
    }

    /// Quotes the names that need it, and leaves out any that the language cannot spell.
    private static func written(_ names: SearchNames?, startingWith value: String) -> [String] {
        (names?.completions(of: value, limit: limit) ?? []).compactMap { name in
            let needsQuotes = name.contains(where: \.isWhitespace) || name.lowercased() == SearchFilter.noValue
            if needsQuotes { return name.contains(where: SearchToken.isQuote) ? nil : "\"\(name)\"" }
            return name.first.map(SearchToken.isQuote) == true ? nil : name
        }
    }
}
