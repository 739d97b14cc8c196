import PosternModel
import PosternText

/// A feed in a list that one reader writes for another.
public struct Subscription: Hashable, Sendable {
    public var url: String
    public var title: String?
    /// The site's address.
    public var link: String?
    /// A ``FolderPath``.
    public var folder: String?

    public init(url: String, title: String? = nil, link: String? = nil, folder: String? = nil) {
        self.url = url
        self.title = title
        self.link = link
        self.folder = folder
    }
}

public struct SubscriptionList: Hashable, Sendable {
    /// In the file's order. Each address is one that `HTTPURL` reads.
    public var subscriptions: [Subscription] = []
    /// A sentence for each entry that cannot be followed.
    public var skipped: [String] = []
    /// How many feeds have more tags than the one that became their folder.
    public var feedsWithUnusedTags: Int = 0

    public init() {}

    /// Adds a subscription, or the reason why its address will not do.
    mutating func add(_ subscription: Subscription) {
        var subscription = subscription
        subscription.url = Self.withoutFeedScheme(subscription.url)
        guard HTTPURL(subscription.url) == nil else { return subscriptions.append(subscription) }
        let authority = subscription.url.split(separator: "/").dropFirst().first ?? ""
        if subscription.url.lowercased().hasPrefix("http"), authority.contains("@") {
            // The password must not reach the screen.
            let host = authority.split(separator: "@").last ?? ""
            skip("the feed at \(host)", because: "its address holds a login; add it by itself to give the password")
        } else {
            skip("“\(subscription.url.excerpt(limit: 80))”", because: "it is not an http or https address")
        }
    }

    mutating func skip(_ what: String, because reason: String) {
        skipped.append("Skipped \(what.excerpt(limit: 120)): \(reason).")
    }

    /// Browsers once marked feeds as `feed://host/path` or `feed:https://host/path`.
    static func withoutFeedScheme(_ url: String) -> String {
        guard url.lowercased().hasPrefix("feed:") else { return url }
        let rest = url.dropFirst("feed:".count)
        return rest.hasPrefix("//") ? "http:" + rest : String(rest)
    }
}
