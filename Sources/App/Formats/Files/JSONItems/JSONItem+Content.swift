import FoundationEssentials
import PosternModel

/// The one mapping from JSONPlaceholder's keys, and Postern's own, to content.
extension JSONItem {
    public func author() throws -> Author {
        let id = try requiredID()
        let username = try read("username", as: .text)
        let email = try read("email", as: .text)
        let name = try read("name", as: .text) ?? username ?? email ?? "User \(id)"
        return Author(id: id, name: name, username: username, email: email)
    }

    /// - Parameter authorNames: By author id, for a post that does not name its author itself.
    public func post(authorNames: [String: String]) throws -> PostContent {
        var post = PostContent()
        post.title = try field(.title, as: .text) ?? post.title
        post.body = try field(.body, as: .text) ?? post.body
        post.format = try format() ?? post.format
        post.authorID = try field(.authorID, or: "userId", as: .id)
        post.author = try field(.author, as: .person) ?? post.authorID.flatMap { isFromBackup ? nil : authorNames[$0] }
        post.date = try date(.date)
        post.status = try field(.status, as: .oneOf(PostStatus.allCases)) ?? post.status
        post.link = try field(.link, as: .text)
        post.tags = try field(.tags, as: .labels) ?? []
        post.categories = try field(.categories, as: .labels) ?? []
        post.isUnread = try field(.unread, as: .boolean) ?? post.isUnread
        post.isStarred = try field(.starred, as: .boolean) ?? post.isStarred
        return post
    }

    /// In JSONPlaceholder `email` is the writer and `name` a subject, which becomes the body's first line.
    /// A `name` with no other writer beside it is the writer's.
    public func comment() throws -> CommentContent {
        var comment = CommentContent()
        comment.post = try read("post", as: .id) ?? require("postId", as: .id)
        comment.parent = try field(.parent, as: .id)
        comment.email = try field(.email, as: .text)
        comment.date = try date(.date)
        comment.status = try field(.status, as: .oneOf([CommentStatus.approved, .held, .spam])) ?? comment.status
        comment.format = try format() ?? comment.format
        let writer = try field(.author, as: .person) ?? (isFromBackup ? nil : comment.email)
        let name = try read("name", as: .text)
        let lines = [writer == nil ? nil : name, try field(.body, or: "text", as: .text)]
        comment.author = writer ?? name
        comment.body = lines.compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: "\n")
        return comment
    }

    /// Leaves `parent` empty: only the whole list can turn that id into a UUID.
    public func todo() throws -> TodoContent {
        var todo = TodoContent()
        todo.title = try field(.title, as: .text) ?? todo.title
        todo.notes = try field(.notes, or: "body", as: .text) ?? todo.notes
        todo.isCompleted = try field(.completed, or: "done", as: .boolean) ?? todo.isCompleted
        todo.completedAt = try date(.completedAt)
        todo.created = try date(.created)
        todo.start = try when(.start, zoneKey: "startZone")
        todo.due = try when(.due, zoneKey: "dueZone")
        todo.priority = isZero("priority") ? nil : try field(.priority, as: .priority)
        todo.list = try field(.list, as: .text)
        todo.tags = try field(.tags, as: .labels) ?? []
        todo.recurrence = try field(.recurrence, as: .recurrence)
        todo.post = try field(.post, as: .id)
        todo.link = try field(.link, as: .text)
        return todo
    }

    /// Nil for an item that `task export` did not write.
    func taskwarriorTodo() throws -> TodoContent? {
        guard has("description"), has("entry"), !has("title") else { return nil }
        var todo = try todo()
        todo.title = try require("description", as: .text)
        todo.isCompleted = try !["pending", "waiting"].contains(read("status", as: .text) ?? "pending")
        todo.created = try when("entry")?.date(in: .utc)
        todo.completedAt = try when("end")?.date(in: .utc)
        // Its `start` is when a timer was started.
        todo.start = try when("scheduled") ?? when("wait")
        todo.list = try read("project", as: .text)
        let annotations = JSONConversion(expected: "a list") { $0.elements?.compactMap { $0["description"]?.text } }
        todo.notes = try read("annotations", as: annotations)?.joined(separator: "\n") ?? ""
        return todo
    }

    func portable<Content>(_ content: Content) throws -> PortableItem<Content> {
        var item = PortableItem(
            uuid: try read("uuid", as: .id), sourceID: try read("id", as: .id),
            modified: try when("modified")?.date(in: .utc), content: content)
        item.account = try accountName()
        item.original = Content.kind == .todo ? try read("icalendar", as: .id) : nil
        return item
    }

    /// Another program's `account` may be anything, so only text counts.
    func accountName() throws -> String? {
        try read("account", as: JSONConversion<String?>(expected: "text") { .some($0.text) }) ?? nil
    }

    /// A backup says exactly who wrote an item, even if that is nobody.
    private var isFromBackup: Bool { has("uuid") && has("account") }

    private func format() throws -> TextFormat? {
        try field(.format, as: .oneOf([TextFormat.text, .markdown, .html]))
    }

    private func when(_ name: FieldName, zoneKey: String) throws -> When? {
        let when = try when(name)
        guard case .moment(let date, nil) = when else { return when }
        return .moment(date, zone: try read(zoneKey, as: .id))
    }
}
