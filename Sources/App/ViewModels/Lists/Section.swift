import PosternModel
import PosternPresentation
import PosternWording

/// The two lists that Postern opens on.
public enum Section: CaseIterable, Sendable {
    case posts, todos

    public init(_ kind: ItemKind) { self = kind == .todo ? .todos : .posts }

    public var kind: ItemKind { self == .posts ? .post : .todo }
    public var other: Section { self == .posts ? .todos : .posts }
    public var title: String { self == .posts ? "Posts" : "To-dos" }
    public var action: Action { self == .posts ? .showPosts : .showTodos }
}
