import PosternModel
import PosternPresentation
import PosternServices

extension SearchProblem {
    /// Short enough for the line above the prompt. The commands say the same.
    ///
    /// - Parameter kind: What is being searched.
    public func message(for kind: ItemKind) -> String {
        switch self {
        case .unknownFilter(let name):
            // Counted in letters alone, the shortest filter would be the nearest to most words.
            let similar = SearchFilter.all(for: kind).map(\.label).filter { $0.first == name.lowercased().first }
            let suggestion = name.suggestion(among: similar)
            return "\(name.quoted) is not a filter, so it is taken as words.\(suggestion)"
        case .filterOfOtherKind(let filter):
            let other: ItemKind = kind == .post ? .todo : .post
            return "\(filter.label) is for \(other.noun)s, so no \(kind.noun) matches it."
        case .unknownValue(let value, .is):
            let states = SearchFilter.is.keywords(for: kind)
            let suggestion = value.suggestion(among: states.filter { $0.first == value.lowercased().first })
            let help = suggestion.isEmpty ? " Try \(states.joined(separator: ", "))." : suggestion
            return "\(value.quoted) is not a state of a \(kind.noun).\(help)"
        case .unknownValue(let value, .priority):
            return "priority: takes 1 to \(TodoContent.priorities.upperBound), <3, any or none, not \(value.quoted)."
        case .unknownValue(let value, let filter):
            return "\(filter.label) takes a date such as today, week or <2027-03-01, not \(value.quoted)."
        case .unknownName(let name, let filter, let similar):
            return "There is no \(filter.rawValue) \(name.quoted).\(name.suggestion(among: similar))"
        }
    }
}
