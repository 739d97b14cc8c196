public enum PostOrder: String, CaseIterable, Codable, Sendable {
    /// Those without a date come last, in the order they were added.
    case newest
    case oldest
    case title
}
