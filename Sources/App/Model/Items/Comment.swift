import FoundationEssentials

public typealias Comment = Item<CommentContent>

public enum CommentStatus: String, CaseIterable, FieldConvertible, Sendable {
    case approved, held, spam
}

public struct CommentContent: ItemContent {
    public static let kind: ItemKind = .comment

    public static let fields: [ItemField<CommentContent>] = [
        ItemField(.post, \.post, .reference, label: "Post"),
        ItemField(.parent, \.parent, .reference, label: "Part of"),
        ItemField(.author, \.author, .line, label: "Author"),
        ItemField(.email, \.email, .line, label: "Email"),
        ItemField(.site, \.site, .line, label: "Site"),
        ItemField(.ip, \.ip, .line, label: "IP address"),
        ItemField(.date, \.date, .moment, label: "Date"),
        ItemField(.status, \.status, .choice(of: CommentStatus.self), label: "Status"),
        ItemField(.unread, \.isUnread, .flag, label: "Unread"),
        ItemField(.format, \.format, .choice(of: TextFormat.self), label: "Format"),
        ItemField(.body, \.body, .text, label: "Text", aliases: ["text"]),
    ]

    /// The post that this is a comment on.
    public var post: String = ""
    /// The comment that this replies to.
    public var parent: String?
    public var author: String?
    public var email: String?
    /// The writer's own web site.
    public var site: String?
    /// The address that it was sent from.
    public var ip: String?
    public var date: Date?
    public var status: CommentStatus = .approved
    /// Whether it is new, and so in the inbox.
    public var isUnread: Bool = false
    public var format: TextFormat = .text
    public var body: String = ""

    public init() {}

    public var label: String { String(body.prefix(40)) }

    public func translatingReferences(_ translate: (ItemKind, String) throws -> String?) rethrows -> CommentContent? {
        guard let post = try translate(.post, post) else { return nil }
        var result = self
        result.post = post
        result.parent = try parent.flatMap { try translate(.comment, $0) }
        return result
    }
}
