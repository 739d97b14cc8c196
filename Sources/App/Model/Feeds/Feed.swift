import FoundationEssentials

/// A feed that the person follows, or once followed and has kept articles of.
public struct Feed: Identifiable, Hashable, Sendable {
    /// Its number on this computer, by which commands name it.
    public let id: Int
    /// The identity that lasts through a move and a backup. Its articles name it by this.
    public let uuid: String
    public var settings: FeedSettings
    /// What the feed calls itself.
    public var ownTitle: String?
    /// The site that it belongs to.
    public var link: String?
    public var isFollowed: Bool = true
    public var state: FeedState = FeedState()

    public init(id: Int, uuid: String, settings: FeedSettings) {
        self.id = id
        self.uuid = uuid
        self.settings = settings
    }

    public var url: HTTPURL { settings.url }

    public var title: String { settings.name ?? ownTitle ?? url.origin.name + url.path }

    /// Whether a sync asks for it at all.
    public var isActive: Bool { isFollowed && !settings.isPaused && state.problem?.kind != .gone }

    /// The same address gives the same UUID on every computer, so that a backup finds its feeds.
    public static func uuid(for url: HTTPURL) -> String {
        var fingerprint = Fingerprint()
        fingerprint.add(.text(url.description))
        return fingerprint.uuid
    }
}

/// What the person decides about a feed.
public struct FeedSettings: Hashable, Sendable {
    public var url: HTTPURL
    /// Nil leaves it the title that it gives itself.
    public var name: String?
    public var folder: String?
    public var isPaused: Bool = false
    /// Whether each new article's text is fetched from its page.
    public var fetchesFullText: Bool = false
    /// Who to log in as. The password is kept as an account's is.
    public var user: String?

    public init(url: HTTPURL, name: String? = nil, folder: String? = nil) {
        self.url = url
        self.name = name
        self.folder = folder
    }
}

/// What the last fetch of a feed left for the next.
public struct FeedState: Hashable, Sendable {
    /// Exactly as the server gave them, to ask whether anything has changed.
    public var entityTag: String?
    public var lastModified: String?
    /// When it last answered well.
    public var fetched: Date?
    /// A sync that the person did not ask for leaves it alone until then.
    public var nextFetch: Date?
    /// How many fetches in a row have failed.
    public var failures: Int = 0
    public var problem: FeedProblem?

    public init() {}
}

extension HTTPURL: FieldConvertible {
    public init?(fieldValue: FieldValue) {
        guard let text = String(fieldValue: fieldValue) else { return nil }
        self.init(description: text)
    }

    public var fieldValue: FieldValue { .text(description) }
}
