import PosternJSON
import PosternModel

/// Items as `--json` and an export show them. `JSONImport` reads every field back.
extension JSONValue {
    // Scripts may rely on the order of the keys that were released. A new field needs no place in these lists.
    private static let postLayout: JSONLayout<PostContent> = JSONLayout(
        leadingKeys: [
            "title", "body", "format", "author", "date", "status", "unread", "starred", "pending", "userId", "link",
            "tags", "categories", "source",
        ],
        extraKeys: ["pending", "source"])
    private static let todoLayout: JSONLayout<TodoContent> = JSONLayout(
        leadingKeys: [
            "list", "title", "notes", "completed", "due", "priority", "tags", "parent", "pending", "dueZone", "start",
            "startZone", "recurrence", "created", "completedAt", "link", "post", "parentUUID",
        ], extraKeys: ["parent", "pending"])
    private static let commentLayout: JSONLayout<CommentContent> = JSONLayout(
        leadingKeys: ["postId", "parent", "author", "email", "body", "format", "date", "status", "post"],
        extraKeys: ["postId", "parent"])

    /// - Parameter source: The title of its feed, or its site.
    public init(_ post: Post, account: String, source: String? = nil) {
        let extras: JSONValue = ["pending": .bool(post.isPending), "source": JSONValue(source)]
        self = Self.postLayout.object(for: post, account: account, extras: extras)
    }

    /// - Parameter parent: The id of the to-do that this is a step of.
    public init(_ todo: Todo, account: String, parent: ItemID?) {
        let extras: JSONValue = ["parent": JSONValue(parent?.rawValue), "pending": .bool(todo.isPending)]
        self = Self.todoLayout.object(for: todo, account: account, extras: extras)
    }

    /// - Parameters:
    ///   - post: The id of its post.
    ///   - parent: The id of the comment that this replies to.
    public init(_ comment: Comment, account: String, post: ItemID, parent: ItemID?) {
        let extras: JSONValue = ["postId": JSONValue(post.rawValue), "parent": JSONValue(parent?.rawValue)]
        self = Self.commentLayout.object(for: comment, account: account, extras: extras)
    }

    public init(_ author: Author, account: String) {
        self = [
            "id": .string(author.id), "account": .string(account), "name": .string(author.name),
            "username": JSONValue(author.username), "email": JSONValue(author.email),
        ]
    }

    /// A to-do's object with the text that it came from, if that is iCalendar.
    public func keeping(original: String?) -> JSONValue {
        guard case .object(let members) = self, let original, ImportFormat.startsCalendar(original) else { return self }
        return .object(members + [Member("icalendar", .string(original))])
    }
}
