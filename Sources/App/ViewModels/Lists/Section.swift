import PosternPresentation
import PosternWording

/// The two lists that Postern opens on.
public enum Section: CaseIterable, Sendable {
    case posts, todos

    public var other: Section { self == .posts ? .todos : .posts }
    public var title: String { self == .posts ? "Posts" : "To-dos" }
    public var action: Action { self == .posts ? .showPosts : .showTodos }
}
