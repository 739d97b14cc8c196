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
        ItemField(.title, \.title), ItemField(.format, \.format), ItemField(.author, \.author),
        ItemField(.authorID, \.authorID),
        ItemField(.date, \.date), ItemField(.status, \.status), ItemField(.link, \.link), ItemField(.tags, \.tags),
        ItemField(.categories, \.categories), ItemField(.unread, \.isUnread), ItemField(.starred, \.isStarred),
        ItemField(.body, \.body),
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
