import FoundationEssentials

public typealias Post = Item<PostContent>

/// The markup in which a body is written.
public enum TextFormat: String, CaseIterable, FieldConvertible, Sendable {
    case text, markdown, html
}

public enum PostStatus: String, CaseIterable, Codable, FieldConvertible, Sendable {
    case draft, pending, scheduled, published, `private`
}

/// A page stands outside a site's run of dated posts.
public enum PostType: String, CaseIterable, FieldConvertible, Sendable {
    case post, page
}

public struct PostContent: ItemContent {
    public static let kind: ItemKind = .post

    public static let fields: [ItemField<PostContent>] = [
        ItemField(.title, \.title, .line, label: "Title"),
        ItemField(.format, \.format, .choice(of: TextFormat.self), label: "Format"),
        ItemField(.author, \.author, .line, label: "Author"),
        ItemField(.authorID, \.authorID, .reference, label: "Author ID", key: "userId"),
        ItemField(.date, \.date, .moment, label: "Date"),
        ItemField(.status, \.status, .choice(of: PostStatus.self), label: "Status"),
        ItemField(.link, \.link, .line, label: "Link"),
        ItemField(.tags, \.tags, .words, label: "Tags"),
        ItemField(.categories, \.categories, .words, label: "Categories", headings: ["category"]),
        ItemField(.unread, \.isUnread, .flag, label: "Unread"),
        ItemField(.starred, \.isStarred, .flag, label: "Starred"),
        ItemField(.body, \.body, .text, label: "Text", headings: ["content", "text", "description"]),
        ItemField(.type, \.type, .choice(of: PostType.self), label: "Type"),
        ItemField(.slug, \.slug, .line, label: "Slug"),
        ItemField(.excerpt, \.excerpt, .text, label: "Excerpt"),
        ItemField(.sticky, \.isSticky, .flag, label: "Sticky"),
        ItemField(.password, \.password, .line, label: "Password"),
        ItemField(.allowsComments, \.allowsComments, .flag, label: "Comments"),
        ItemField(.image, \.image, .line, label: "Picture"),
        ItemField(.frontMatter, \.frontMatter, .text, label: "Front matter"),
        ItemField(.dateFloats, \.dateFloats, .flag, label: "Dated when published"),
        ItemField(.feed, \.feed, .reference, label: "Feed"),
        ItemField(.enclosures, \.enclosures, .enclosures, label: "Enclosures"),
    ]

    public var title: String = ""
    /// The source text, exactly as it was written.
    public var body: String = ""
    public var format: TextFormat = .text
    public var author: String?
    /// The `Author.id` of the writer, within the post's account.
    public var authorID: String?
    public var date: Date?
    /// Whether nobody has chosen `date`, which then only says when the draft was written. Publishing replaces it.
    public var dateFloats: Bool = false
    public var status: PostStatus = .published
    /// The post's address on the web.
    public var link: String?
    public var tags: [String] = []
    public var categories: [String] = []
    public var isUnread: Bool = true
    public var isStarred: Bool = false
    public var type: PostType = .post
    /// The last part of its address. Nil lets the site make one from the title.
    public var slug: String?
    public var excerpt: String = ""
    /// Whether the site keeps it at the top of its front page.
    public var isSticky: Bool = false
    /// What a visitor must type to read it.
    public var password: String?
    public var allowsComments: Bool = true
    /// The address of the featured image.
    public var image: String?
    /// The keys of an imported file that Postern has no use for, kept for the export.
    public var frontMatter: String?
    /// The UUID of the feed that brought it.
    public var feed: String?
    public var enclosures: Enclosures = []

    public init() {}

    public var label: String { title }

    public func translatingReferences(_ translate: (ItemKind, String) throws -> String?) -> PostContent? { self }
}
