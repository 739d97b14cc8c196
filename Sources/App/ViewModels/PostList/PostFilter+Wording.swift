import PosternModel

extension PostFilter {
    var title: String {
        switch self {
        case .all: "All"
        case .unread: "Unread"
        case .starred: "Starred"
        case .status(.draft): "Drafts"
        case .status(.pending): "For review"
        case .status(.scheduled): "Scheduled"
        case .status(.published): "Published"
        case .status(.private): "Private"
        }
    }

    /// The filter of the query language that finds the same posts.
    var searchTerm: String? {
        switch self {
        case .all: nil
        case .unread: "is:unread"
        case .starred: "is:starred"
        case .status(let status): "is:\(status.rawValue)"
        }
    }

    /// Nil where the list should say how to get a first post.
    var emptyText: String? {
        switch self {
        case .all: nil
        case .unread: "You have read everything."
        case .starred: "No post has a star."
        case .status(.draft): "No drafts."
        case .status(.pending): "Nothing waits for review."
        case .status(let status): "Nothing is \(status.rawValue)."
        }
    }
}
