/// A part of a query that is unlikely to do what was meant. The search is made all the same.
public enum SearchProblem: Hashable, Sendable {
    /// It is searched as words.
    case unknownFilter(String)
    case filterOfOtherKind(SearchFilter)
    case unknownValue(String, SearchFilter)
    /// Nothing has this name. `similar` are some that start with the same letter.
    case unknownName(String, SearchFilter, similar: [String])

    /// - Parameter names: The values of a filter that is not among these are not checked.
    public static func all(in query: SearchQuery, for kind: ItemKind, names: [SearchFilter: SearchNames], today: Day)
        -> [SearchProblem]
    {
        query.terms.compactMap { term in
            guard let filter = term.filter else { return unknownFilter(in: term) }
            guard filter.applies(to: kind) else { return .filterOfOtherKind(filter) }
            if filter.takesName { return names[filter].flatMap { unknownName(in: term, of: filter, among: $0) } }
            let isKnown = filter.keywords(for: kind).contains(term.value) || SearchRange(term, today: today) != nil
            return isKnown ? nil : .unknownValue(term.text, filter)
        }
    }

    private static func unknownFilter(in term: SearchTerm) -> SearchProblem? {
        let name = term.text.prefix { $0.isASCII && $0.isLetter }
        let rest = term.text[name.endIndex...]
        // "Re:" and a web address are ordinary things to look for.
        guard !term.isLiteral, !name.isEmpty, rest.first == ":", rest.count > 1, !rest.hasPrefix("://") else {
            return nil
        }
        return .unknownFilter(name + ":")
    }

    private static func unknownName(in term: SearchTerm, of filter: SearchFilter, among names: SearchNames)
        -> SearchProblem?
    {
        guard !term.asksForNoName, !names.contains(term.value) else { return nil }
        return .unknownName(term.text, filter, similar: names.completions(of: String(term.value.prefix(1)), limit: 200))
    }
}
