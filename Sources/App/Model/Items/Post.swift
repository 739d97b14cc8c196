import FoundationEssentials

public typealias Post = Item<PostContent>

/// The markup in which a body is written.
public enum TextFormat: String, CaseIterable, FieldConvertible, Sendable {
    case text, markdown, html
}

public enum PostStatus: String, CaseIterable, Codable, FieldConvertible, Sendable {
    case draft, pending, scheduled, published, `private`
}

public struct PostContent: ItemContent {
    public static let kind: ItemKind = .post

    // The body is last so that SQLite can read the other columns without walking a long one.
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
    ]

    public var title: String = ""
    /// The source text, exactly as it was written.
    public var body: String = ""
    public var format: TextFormat = .text
    public var author: String?
    /// The `Author.id` of the writer, within the post's account.
    public var authorID: String?
    public var date: Date?
    public var status: PostStatus = .published
    /// The post's address on the web.
    public var link: String?
    public var tags: [String] = []
    public var categories: [String] = []
    public var isUnread: Bool = true
    public var isStarred: Bool = false

    public init() {}

    public var label: String { title }

    public func translatingReferences(_ translate: (ItemKind, String) throws -> String?) -> PostContent? { self }
}
