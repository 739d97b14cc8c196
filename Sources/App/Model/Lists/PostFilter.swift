/// Which posts a list shows.
public enum PostFilter: Hashable, Codable, Sendable {
    case all
    case unread
    case starred
    case status(PostStatus)
    case pages
    /// The articles of one feed, by its UUID.
    case feed(String)
    case folder(String)
    /// The articles that a saved search keeps out of the other lists.
    case muted
}
