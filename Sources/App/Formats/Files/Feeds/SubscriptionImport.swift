import PosternFeeds
import PosternModel
import PosternText

/// Reads another feed reader's list of feeds.
enum SubscriptionImport {
    /// - Returns: A sentence for each entry that was passed over.
    static func read(_ list: SubscriptionList, _ each: (PortableRecord) throws -> Void) throws -> [String] {
        var notes = list.skipped
        for subscription in list.subscriptions {
            guard let url = HTTPURL(subscription.url) else {
                notes.append("Passed over “\(subscription.title ?? "a feed")”: its address cannot be read.")
                continue
            }
            var feed = PortableFeed(
                settings: FeedSettings(url: url, name: subscription.title, folder: subscription.folder))
            feed.link = subscription.link
            try each(.feed(feed))
        }
        if list.feedsWithUnusedTags > 0 {
            notes.append(
                "The first tag of a feed is its folder. Further tags, which "
                    + "\(list.feedsWithUnusedTags.counting("feed")) had, were left out, and no feed is hidden.")
        }
        return notes
    }
}

extension [Feed] {
    /// The feeds as a file for another reader.
    public var opml: String {
        OPML.text(
            of: map {
                Subscription(url: $0.url.description, title: $0.title, link: $0.link, folder: $0.settings.folder)
            })
    }
}

extension ImportFile {
    /// Whether it has feeds, and no items but those that a backup of their account would hold.
    public func holdsOnlyFeeds() throws -> Bool {
        struct OtherItem: Error {}
        var hasFeeds = false
        var feedAccounts: Set<String?> = []
        do {
            try read { record in
                switch record {
                case .feed: hasFeeds = true
                case .post(let post) where post.content.feed != nil: feedAccounts.insert(post.account)
                case .todo(let todo) where feedAccounts.contains(todo.account): break
                case .post, .comment, .todo: throw OtherItem()
                default: break
                }
            }
        } catch is OtherItem {
            return false
        }
        return hasFeeds
    }
}
