import FoundationEssentials
import PosternModel

/// What the tables of fields cannot say: identities, and the habits of JSONPlaceholder.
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
        var post: PostContent = try content()
        if post.author == nil, let id = post.authorID, !isFromBackup { post.author = authorNames[id] }
        return post
    }

    /// In JSONPlaceholder `email` is the writer and `name` a subject, which becomes the body's first line.
    /// A `name` with no other writer beside it is the writer's.
    public func comment() throws -> CommentContent {
        var comment: CommentContent = try content()
        if comment.post.isEmpty { comment.post = try require("postId", as: .id) }
        let writer = comment.author ?? (isFromBackup ? nil : comment.email)
        let name = try read("name", as: .text)
        let lines = [writer == nil ? nil : name, comment.body]
        comment.author = writer ?? name
        comment.body = lines.compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: "\n")
        return comment
    }

    /// Leaves `parent` empty: only the whole list can turn that id into a UUID.
    public func todo() throws -> TodoContent { try content(except: .parent) }

    func portable<Content>(_ content: Content) throws -> PortableItem<Content> {
        var item = PortableItem(
            uuid: try read("uuid", as: .id), sourceID: try read("id", as: .id),
            modified: try when("modified")?.date(in: .utc), content: content)
        item.account = try accountName()
        if Content.kind == .post, isFromBackup {
            item.remoteID = try read("serverId", as: .id)
            item.isPending =
                try read("pending", as: JSONConversion<Bool>(expected: "true or false") { $0.boolean }) == true
        }
        item.original = Content.kind == .todo ? try read("icalendar", as: .id) : nil
        return item
    }

    /// Another program's `account` may be anything, so only text counts.
    func accountName() throws -> String? {
        try read("account", as: JSONConversion<String?>(expected: "text") { .some($0.text) }) ?? nil
    }

    /// A backup says exactly who wrote an item, even if that is nobody.
    var isFromBackup: Bool { has("uuid") && has("account") }
}
