import PosternJSON
import PosternMarkup
import PosternModel
import PosternSync

extension WordPressComments {
    func create(_ item: NewItem<CommentContent>) async throws -> RemoteItem<CommentContent> {
        let body = try await CommentMapping.object(creating: item.content, status: status(of: item))
        let reply = try await site.api.send("POST", "comments", ["_fields": CommentMapping.keys], body: body)
        guard reply.code == "comment_duplicate" else { return try await written(reply) }
        if case .found = try await findCreated(item) { throw ServerError.changedMeanwhile(server: try site.api.server) }
        throw ServerError.unsendable(
            reason: "The site has this comment already, and is probably holding it for approval. Discard this copy.")
    }

    /// Sending one again that could not be found is safe, because WordPress refuses the same comment twice.
    func findCreated(_ item: NewItem<CommentContent>) async throws -> Lookup<CommentContent> {
        let user = try await site.user
        let words = Self.letters(in: try CommentMapping.html(of: item.content))
        let query = Self.query(for: user).merging(["post": item.content.post]) { $1 }
        var found: RemoteItem<CommentContent>?
        try await site.api.forEachPage(of: "comments", query) { rows, _ in
            let own = rows.filter { $0.ids("author").first == user.id }.compactMap { Self.item(from: $0, for: user) }
            found =
                found
                ?? own.first { $0.content.parent == item.content.parent && Self.letters(in: $0.content.body) == words }
        }
        return found.map(Lookup.found) ?? .absent
    }

    func update(_ edit: Edit<CommentContent>) async throws -> RemoteItem<CommentContent> {
        let reply = try await send(CommentMapping.object(changing: edit.fields, of: edit.content), to: edit.base.id)
        if reply.isMissing { throw ServerError.changedMeanwhile(server: try site.api.server) }
        return try await written(reply)
    }

    func delete(_ item: RemoteItem<CommentContent>) async throws {
        try await site.api.trash("comments/\(item.id)")
    }

    func restore(_ lost: RemoteItem<CommentContent>, as content: CommentContent) async throws -> RemoteItem<
        CommentContent
    >? {
        guard let row = try await row(lost.id),
            CommentMapping.content(of: row, status: content.status).isLikelySame(as: lost.content)
        else { return nil }
        // Asking for the status that a comment has is an error, and an earlier attempt may have got through.
        if let present = Self.item(from: row, for: try await site.user), present.content.status == content.status {
            return present
        }
        let reply = try await send(CommentMapping.object(changing: [.status], of: content), to: lost.id)
        return reply.isMissing ? nil : try await written(reply)
    }

    /// The site would publish a lost comment that is sent again, and under this user's name, so it is sent as held.
    /// Who may not set a status can send again only what they wrote and was public.
    private func status(of item: NewItem<CommentContent>) async throws -> CommentStatus? {
        guard let lost = item.lostCopy else { return nil }
        let user = try await site.user
        if user.moderatesAllComments { return item.content.status == .spam ? .spam : .held }
        if lost.status == .approved, lost.author == user.name { return nil }
        throw ServerError.unsendable(
            reason: "The site has lost this comment, and would publish it again under your name. Discard it, or "
                + "reply with its text.")
    }

    private func send(_ body: JSONValue, to id: String) async throws -> WordPressReply {
        try await site.api.send("POST", "comments/\(id)", ["_fields": CommentMapping.keys], body: body)
    }

    /// A reply to a write has the raw text, which most users never get again. They are given what a pull would give.
    private func written(_ reply: WordPressReply) async throws -> RemoteItem<CommentContent> {
        let row = try reply.row()
        let user = try await site.user
        guard var item = Self.item(from: row, for: user) else {
            throw ServerError.changedMeanwhile(server: try site.api.server)
        }
        if !user.moderatesAllComments, let shown = row["content"]?["rendered"]?.text { item.content.body = shown }
        return item
    }

    /// What is left when the site has curled the quotes and made paragraphs.
    private static func letters(in html: String) -> String {
        let text = Document.plainText(ofHTML: html)
        let letters = text.filter { $0.isLetter || $0.isNumber }
        return letters.isEmpty ? text : letters
    }
}
