import PosternModel

/// What this computer already has of one kind.
public struct KnownItems: Hashable, Sendable {
    /// The version of each item, readable or not, by the server's id.
    public var versions: [String: String?]
    /// What the last whole pull left for this one.
    public var cursors: [String: String]

    public init(versions: [String: String?] = [:], cursors: [String: String] = [:]) {
        self.versions = versions
        self.cursors = cursors
    }
}

/// Part of a pull.
public struct RemotePage<Content: ItemContent>: Hashable, Sendable {
    public var items: [RemoteItem<Content>]
    public var unreadable: [UnreadableItem]

    public init(_ items: [RemoteItem<Content>], unreadable: [UnreadableItem] = []) {
        self.items = items
        self.unreadable = unreadable
    }
}

/// What is known only once a pull is whole.
public struct PullResult: Hashable, Sendable {
    /// The known ids that the server surely does not have. When in doubt, throw or leave them out.
    public var gone: Set<String>
    /// Whatever the back end wants to know at its next pull, under keys of its own: a sync token for each list, say,
    /// and the name that the list had. They replace all earlier ones.
    public var cursors: [String: String]

    public init(gone: Set<String> = [], cursors: [String: String] = [:]) {
        self.gone = gone
        self.cursors = cursors
    }
}
