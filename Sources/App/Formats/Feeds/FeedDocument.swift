import PosternModel
import PosternXML

/// What one fetch of a feed holds.
public struct FeedDocument: Hashable, Sendable {
    /// Where feeds put HTML, or an address in angle brackets, without escaping it.
    private static let proseElements: Set<String> = [
        "title", "description", "content:encoded", "content", "summary", "subtitle", "dc:creator", "copyright",
        "managingEditor", "webMaster", "itunes:summary", "itunes:subtitle", "media:description",
    ]

    public var title: String?
    /// The site's address.
    public var link: String?
    /// In the feed's order.
    public var articles: [FeedArticle]

    public init(title: String?, link: String?, articles: [FeedArticle]) {
        self.title = title
        self.link = link
        self.articles = articles
    }

    /// Reads RSS, RDF, Atom or JSON Feed, whichever the bytes are. It may run on several threads at once.
    ///
    /// Where the articles of earlier fetches are at hand, follow it with ``keepIDs(storedTitle:)``.
    /// - Parameter charset: The one that the server named.
    public static func read(_ bytes: [UInt8], from address: HTTPURL, charset: String?) throws(FeedError) -> FeedDocument
    {
        guard bytes.count <= FeedError.sizeLimit else { throw .tooLarge }
        let text = bytes.utf8(charset: charset, declaredBy: "encoding")
        guard let first = text.first(where: { $0 > 0x20 }) else { throw .empty }
        let base = BaseAddress(address)
        var document =
            if first == UInt8(ascii: "{") { try JSONFeedReader.read(text, at: base) } else {
                try readXML(text, at: base)
            }
        ArticleIdentity.assign(to: &document.articles, siteLinks: [document.link, address.description])
        return document
    }

    /// Corrects the ids of articles that have begun or ceased to share a guid or a link since they were stored.
    ///
    /// - Parameter storedTitle: The title of this feed's article with an id, or nil if there never was one.
    public mutating func keepIDs(storedTitle: (String) throws -> String?) rethrows {
        try ArticleIdentity.keep(&articles, storedTitle: storedTitle)
    }

    private static func readXML(_ text: [UInt8], at base: BaseAddress) throws(FeedError) -> FeedDocument {
        let root: MarkupElement
        do {
            root = try LooseXML.root(of: text, named: ["rss", "rdf", "feed"], prose: proseElements)
        } catch {
            throw FeedError(error, otherRoot: .notAFeed)
        }
        let feed = FeedElement(root: root, at: base)
        return if root.name.lowercased() == "feed" { try AtomReader.read(feed) } else { try RSSReader.read(feed) }
    }
}
