/// The tags, categories, authors, lists, feeds, folders or accounts that there are to search by.
public struct SearchNames: Sendable {
    private let filter: SearchFilter
    /// In the order of the alphabet, with one spelling of each.
    private let names: [(name: String, folded: String)]

    public init(_ names: some Sequence<String>, for filter: SearchFilter) {
        self.filter = filter
        let spellings = Dictionary(names.map { (Folding.folded($0), $0) }) { min($0, $1) }
        self.names = spellings.filter { !$0.key.isEmpty }.sorted { $0.key < $1.key }.map { ($0.value, $0.key) }
    }

    /// Whether the filter finds any of them by this folded value.
    func contains(_ value: String) -> Bool { names.contains { matches($0.folded, value) } }

    /// The first of those that a folded value may be on its way to.
    func completions(of value: String, limit: Int) -> [String] {
        var found: [String] = []
        for (name, folded) in names where folded.utf8.starts(with: value.utf8) || matches(folded, value) {
            found.append(name)
            if found.count == limit { break }
        }
        return found
    }

    private func matches(_ name: String, _ value: String) -> Bool {
        switch filter {
        case .author, .account, .feed: name.contains(value)
        case .list, .folder: name.utf8.starts(with: value.utf8)
        default: name == value
        }
    }
}
