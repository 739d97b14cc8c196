/// A feed as a file holds it.
public struct PortableFeed: Hashable, Sendable {
    /// Nil unless the file is a backup, whose articles name the feed by it.
    public var uuid: String?
    public var settings: FeedSettings
    public var ownTitle: String?
    public var link: String?
    public var isFollowed: Bool = true
    /// The UUIDs of the articles that were pruned, and must not come back.
    public var pruned: [String] = []

    public init(settings: FeedSettings) {
        self.settings = settings
    }
}
