/// Where the person is in Posts and in To-dos, so that Postern can open there.
public struct NavigationState: Equatable, Codable, Sendable {
    public struct Tab: Equatable, Codable, Sendable {
        public var place: Place
        public var folded: Set<Place> = []
        /// The item under the cursor. It is nil at the top, so that what has arrived above it since is seen.
        public var item: ItemID?
    }

    /// The kind of item whose tab is in front; nil until one has been.
    public var front: ItemKind?
    private var tabs: [ItemKind: Tab] = [:]

    public init() {}

    public subscript(kind: ItemKind) -> Tab {
        get { tabs[kind] ?? Tab(place: .all(kind)) }
        set { tabs[kind] = newValue == Tab(place: .all(kind)) ? nil : newValue }
    }
}
