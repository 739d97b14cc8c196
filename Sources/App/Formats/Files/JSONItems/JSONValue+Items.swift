import FoundationEssentials
import PosternJSON
import PosternModel

/// Items as `--json` and an export show them. `JSONImport` reads every field back.
extension JSONValue {
    public init(_ post: Post, account: String) {
        self = [
            "id": JSONValue(post.id.rawValue),
            "account": .string(account),
            "title": .string(post.title),
            "body": .string(post.body),
            "format": .string(post.format.rawValue),
            "author": JSONValue(post.author),
            "date": JSONValue(post.date?.iso),
            "status": .string(post.status.rawValue),
            "unread": .bool(post.isUnread),
            "starred": .bool(post.isStarred),
            "pending": .bool(post.isPending),
            "userId": JSONValue(post.authorID),
            "link": JSONValue(post.link),
            "tags": .array(post.tags.map(JSONValue.string)),
            "categories": .array(post.categories.map(JSONValue.string)),
            "uuid": .string(post.uuid),
            "modified": .string(post.modified.iso),
        ]
    }

    /// - Parameter parent: The id of the to-do that this is a step of.
    public init(_ todo: Todo, account: String, parent: ItemID?) {
        let due = Self.parts(of: todo.due)
        let start = Self.parts(of: todo.start)
        self = [
            "id": JSONValue(todo.id.rawValue),
            "account": .string(account),
            "list": JSONValue(todo.list),
            "title": .string(todo.title),
            "notes": .string(todo.notes),
            "completed": .bool(todo.isCompleted),
            "due": due.time,
            "priority": JSONValue(todo.priority),
            "tags": .array(todo.tags.map(JSONValue.string)),
            "parent": JSONValue(parent?.rawValue),
            "pending": .bool(todo.isPending),
            "dueZone": due.zone,
            "start": start.time,
            "startZone": start.zone,
            "recurrence": JSONValue(todo.recurrence),
            "created": JSONValue(todo.created?.iso),
            "completedAt": JSONValue(todo.completedAt?.iso),
            "link": JSONValue(todo.link),
            "post": JSONValue(todo.post),
            "parentUUID": JSONValue(todo.parent),
            "uuid": .string(todo.uuid),
            "modified": .string(todo.modified.iso),
        ]
    }

    /// - Parameters:
    ///   - post: The id of its post.
    ///   - parent: The id of the comment that this replies to.
    public init(_ comment: Comment, account: String, post: ItemID, parent: ItemID?) {
        self = [
            "id": JSONValue(comment.id.rawValue),
            "account": .string(account),
            "postId": JSONValue(post.rawValue),
            "parent": JSONValue(parent?.rawValue),
            "author": JSONValue(comment.author),
            "email": JSONValue(comment.email),
            "body": .string(comment.body),
            "format": .string(comment.format.rawValue),
            "date": JSONValue(comment.date?.iso),
            "status": .string(comment.status.rawValue),
            "post": .string(comment.post),
            "uuid": .string(comment.uuid),
            "modified": .string(comment.modified.iso),
        ]
    }

    public init(_ author: Author, account: String) {
        self = [
            "id": .string(author.id), "account": .string(account), "name": .string(author.name),
            "username": JSONValue(author.username), "email": JSONValue(author.email),
        ]
    }

    /// A to-do's object with the text that it came from, if that is iCalendar.
    public func keeping(original: String?) -> JSONValue {
        guard case .object(let members) = self, let original, FileFormat.startsCalendar(original) else { return self }
        return .object(members + [Member("icalendar", .string(original))])
    }

    /// The zone has a key of its own, so that a moment stays plain UTC for scripts.
    private static func parts(of when: When?) -> (time: JSONValue, zone: JSONValue) {
        guard case .moment(let date, let zone) = when else { return (JSONValue(when?.description), .null) }
        return (.string(date.iso), JSONValue(zone))
    }
}
