import FoundationEssentials
import PosternModel

/// One item of a feed.
public struct FeedArticle: Hashable, Sendable {
    /// Unique within its document, and the same in the next fetch.
    public var id: String = ""
    /// Plain text on one line. It is the start of the text if the feed gives none.
    public var title: String = ""
    /// Absolute, and http or https.
    public var link: String?
    public var author: String?
    /// When it was published or, failing that, last changed.
    public var date: Date?
    /// Its links and sources are absolute.
    public var body: String = ""
    public var format: TextFormat = .html
    /// Whether the page at ``link`` seems to have more of the text.
    public var isSummary: Bool = false
    public var tags: [String] = []
    /// Sound, video and other files come before pictures.
    public var enclosures: [Enclosure] = []
    /// The feed's own name for it. Nil if that is a placeholder, or if another article has it too.
    public var guid: String?

    /// The guid or address that ``id`` is made from; empty if there is none.
    var key: String = ""

    public init() {}
}
