import PosternModel
import PosternXML

/// A feed that a page offers.
public struct FeedLink: Hashable, Sendable {
    public var url: HTTPURL
    public var title: String?

    public init(url: HTTPURL, title: String? = nil) {
        self.url = url
        self.title = title
    }
}

/// Finds the feeds of a site in one of its pages.
public enum FeedLinks {
    /// Each may have to be fetched, so a page cannot name more.
    public static let limit: Int = 50

    private static let feedTypes: Set<String> = [
        "application/rss+xml", "application/atom+xml", "application/rdf+xml", "application/feed+json",
    ]
    /// Types that feeds share with other things, such as the API of WordPress.
    private static let vagueTypes: Set<String> = ["application/json", "application/xml", "text/xml"]
    private static let feedNames: Set<Substring> = ["feed", "rss", "rss2", "atom"]
    private static let feedEndings: Set<Substring> = ["rss", "atom", "rdf"]

    /// Those that the page declares, in its order, or else the links in its text that look like feeds.
    public static func find(inPage bytes: [UInt8], at address: HTTPURL, charset: String?) -> [FeedLink] {
        let page = WebPage(bytes, at: address, charset: charset)
        let declared = links(in: page, named: "link", where: isDeclaredFeed)
        return declared.isEmpty ? links(in: page, named: "a", where: looksLikeFeed) : declared
    }

    private static func links(
        in page: WebPage, named name: String, where isFeed: (MarkupElement, _ href: String) -> Bool
    ) -> [FeedLink] {
        var found: [FeedLink] = []
        for element in page.elements where element.name == name && found.count < limit {
            guard let href = element["href"]?.nonBlank, isFeed(element, href.lowercased()) else { continue }
            guard let url = page.base.absolute(SubscriptionList.withoutFeedScheme(href)).flatMap(HTTPURL.init) else {
                continue
            }
            guard !found.contains(where: { $0.url == url }) else { continue }
            found.append(FeedLink(url: url, title: element["title"]?.asLine ?? element.text.asLine))
        }
        return found
    }

    private static func isDeclaredFeed(_ link: MarkupElement, href: String) -> Bool {
        let relations = link.words(of: "rel")
        guard relations.contains("alternate") || relations.contains("feed") else { return false }
        guard let type = type(of: link) else { return relations.contains("feed") || hasFeedAddress(href) }
        if feedTypes.contains(type) { return true }
        guard vagueTypes.contains(type), !href.holds("wp-json"), !href.holds("rest_route=") else { return false }
        return type != "application/json" || href.holds("feed") || link["title"]?.lowercased().holds("feed") == true
    }

    private static func looksLikeFeed(_ link: MarkupElement, href: String) -> Bool {
        guard !href.hasPrefix("#") else { return false }
        if type(of: link).map(feedTypes.contains) == true || hasFeedAddress(href) { return true }
        return ["rss", "atom", "rss feed", "atom feed", "json feed"].contains(link.text.asLine?.lowercased())
    }

    private static func hasFeedAddress(_ href: String) -> Bool {
        if href.hasPrefix("feed:") || href.holds("//feeds.") { return true }
        if ["?feed=", "&feed=", "format=rss", "format=atom"].contains(where: href.holds) { return true }
        let file = href.prefix { $0 != "?" && $0 != "#" }.split(separator: "/").last ?? ""
        let parts = file.split(separator: ".")
        guard let name = parts.first, let ending = parts.last else { return false }
        if parts.count > 1, feedEndings.contains(ending) { return true }
        if file == "index.xml" { return true }
        return feedNames.contains(name) && (parts.count == 1 || ["xml", "json", "php"].contains(ending))
    }

    private static func type(of link: MarkupElement) -> String? {
        link["type"]?.lowercased().prefix { $0 != ";" }.trimmed.nonBlank
    }
}
