extension Sequence<String> {
    /// In alphabetical order. Two spellings of one name always come in the same order.
    public func sortedIgnoringCase() -> [String] { sorted { ($0.lowercased(), $0) < ($1.lowercased(), $1) } }
}
