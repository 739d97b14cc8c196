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
        case .pages: "Pages"
        case .feed: "Feed"
        case .folder(let name): name
        case .muted: "Muted"
        }
    }

    /// The filter of the query language that finds the same posts.
    ///
    /// - Parameter title: What the sidebar calls it.
    func searchTerm(title: String) -> String? {
        switch self {
        case .all, .muted: nil
        case .pages: "is:page"
        case .feed: "feed:\"\(title.filter { $0 != "\"" })\""
        case .folder(let name): "folder:\"\(name)\""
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
        case .pages: "No pages."
        case .feed, .folder: "No articles yet."
        case .muted: "Nothing is muted."
        }
    }
}
