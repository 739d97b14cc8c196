import PosternJSON
import PosternModel

/// Feeds and saved searches, as `--json` and the backup show them.
extension JSONValue {
    /// - Parameter extras: What only a list of feeds, or only the backup, says of it.
    public init(_ feed: Feed, extras: [Member]) {
        let settings = feed.settings
        let members: [(String, JSONValue)] = [
            ("id", JSONValue(feed.id)), ("title", .string(feed.title)), ("url", .string(feed.url.description)),
            ("folder", JSONValue(settings.folder)), ("name", JSONValue(settings.name)), ("link", JSONValue(feed.link)),
            ("paused", .bool(settings.isPaused)), ("fullText", .bool(settings.fetchesFullText)),
            ("user", JSONValue(settings.user)), ("uuid", .string(feed.uuid)),
        ]
        self = .object(members.map { Member($0, $1) } + extras)
    }

    /// - Parameter pruned: The UUIDs of its articles that must not come back.
    public init(backupOf feed: Feed, pruned: [String]) {
        self.init(
            feed,
            extras: [
                Member("followed", .bool(feed.isFollowed)), Member("pruned", .array(pruned.map(JSONValue.string))),
            ])
    }

    public init(_ search: SavedSearch) {
        self = [
            "kind": .string(search.kind.rawValue), "name": .string(search.name), "query": .string(search.query),
            "mutes": .bool(search.mutes),
        ]
    }
}

extension JSONItem {
    func feed() throws -> PortableFeed {
        let address = JSONConversion(expected: "an https or http address") { $0.text.flatMap { HTTPURL($0) } }
        var feed = PortableFeed(
            settings: FeedSettings(
                url: try require("url", as: address), name: try read("name", as: .text),
                folder: try read("folder", as: .text)))
        feed.settings.isPaused = try read("paused", as: .boolean) ?? false
        feed.settings.fetchesFullText = try read("fullText", as: .boolean) ?? false
        feed.settings.user = try read("user", as: .id)
        feed.uuid = try read("uuid", as: .id)
        feed.ownTitle = try read("title", as: .id)
        feed.link = try read("link", as: .id)
        feed.isFollowed = try read("followed", as: .boolean) ?? true
        feed.pruned = try read("pruned", as: .words) ?? []
        return feed
    }

    func savedSearch() throws -> SavedSearch {
        SavedSearch(
            kind: try require("kind", as: .choice()), name: try require("name", as: .id),
            query: try require("query", as: .text), mutes: try read("mutes", as: .boolean) ?? false)
    }
}
