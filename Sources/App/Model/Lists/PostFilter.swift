/// Which posts a list shows.
public enum PostFilter: Hashable, Codable, Sendable {
    case all
    case unread
    case starred
    case status(PostStatus)
}
