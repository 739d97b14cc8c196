/// One word, phrase or filter of a query.
public struct SearchTerm: Hashable, Sendable {
    public let filter: SearchFilter?
    public let text: String
    public let isExcluded: Bool
    /// A quoted phrase must match to its end; a word may be the start of a longer one.
    public let isWhole: Bool
    /// In quotes or after `#`, where `none` is a name and `OR` a word like any other.
    let isLiteral: Bool

    /// The text as a filter compares it.
    public var value: String { Folding.folded(filter == .tag ? text.drop { $0 == "#" } : text[...]) }

    /// Whether it asks for items that have no tag, category, author or list.
    public var asksForNoName: Bool { !isLiteral && filter != .account && text.lowercased() == SearchFilter.noValue }

    var isOr: Bool { filter == nil && text == "OR" && !isExcluded && !isLiteral }

    /// Whether only a to-do that is done can match.
    var asksForDone: Bool {
        switch filter {
        case .is: value == (isExcluded ? "open" : "done")
        case .completed: isExcluded == (value == SearchFilter.noValue)
        default: false
        }
    }
}
