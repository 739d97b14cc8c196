/// An entry of a sidebar. One with children is a group, which folds.
public struct SidebarItem<ID: Hashable & Sendable>: Equatable, Sendable {
    public let id: ID
    public let title: String
    /// Drawn at the right, unless it is zero.
    public let count: Int
    /// A word on its state, drawn before the count.
    public var note: Span?
    public let children: [SidebarItem]

    public init(_ id: ID, _ title: String, count: Int = 0, children: [SidebarItem] = []) {
        self.id = id
        self.title = title
        self.count = count
        self.children = children
    }

    /// This entry and all that are beneath it, from top to bottom.
    public var flattened: [SidebarItem] { [self] + children.flatMap { $0.flattened } }
}
