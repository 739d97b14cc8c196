import PosternJSON
import PosternModel
import PosternSync

extension WordPressPosts {
    /// Makes a marked draft. It gets its status, and its real slug, only once its id is stored.
    func create(_ item: NewItem<PostContent>) async throws -> RemoteItem<PostContent> {
        var draft = item.content
        draft.status = .draft
        draft.slug = CreationMarker.slug(for: item.uuid)
        // What is left out gets the site's default, and for a page that is no comments.
        var fields = draft.differences(from: PostContent()).union([.title, .body, .status]).subtracting([.type])
        if draft.type == .page { fields.insert(.allowsComments) }
        if draft.dateFloats { fields.subtract([.date, .dateFloats]) }
        let body = try await PostRequest(post: draft, fields: fields, media: item.media, site: site).members()
        var created = try await written(send(body, to: draft.type.route).row(), as: draft)
        created.unfinishedFields = CreationMarker.unfinishedFields
        return created
    }

    func findCreated(_ item: NewItem<PostContent>) async throws -> Lookup<PostContent> {
        let slug = CreationMarker.slug(for: item.uuid)
        let query = ["slug": "\(slug),\(slug)__trashed", "status": "any,trash", "context": "edit"]
        let rows = try await site.api.send(
            "GET", item.content.type.route, query.merging(["_fields": PostMapping.rawKeys]) { $1 }
        ).rows()
        guard let found = try await items(from: rows.filter { $0.text("slug")?.hasPrefix(slug) == true }).first else {
            return .absent
        }
        return .found(found)
    }

    func respelling(_ remote: RemoteItem<PostContent>, as sent: PostContent) -> RemoteItem<PostContent> {
        PostMapping.respelling(remote, as: sent)
    }

    func update(_ edit: Edit<PostContent>) async throws -> RemoteItem<PostContent> {
        let fields = edit.finishesCreation ? edit.fields.union([.slug]) : edit.fields
        let request = PostRequest(post: edit.content, fields: fields, media: edit.media, base: edit.base, site: site)
        let members = try await request.members()
        if let first = request.obstacle { _ = try await send([first], to: edit.base.route) }
        let reply = try await send(members, to: edit.base.route)
        guard !reply.isMissing, case let row = try reply.row(), row.text("status") != "trash" else {
            throw ServerError.changedMeanwhile(server: try site.api.server)
        }
        let keepsSource = edit.fields.contains(.body) || row.raw("content") == edit.base.original
        return try await written(row, as: keepsSource ? edit.content : nil)
    }

    func delete(_ item: RemoteItem<PostContent>) async throws {
        try await site.api.trash(item.route)
    }

    func restore(_ lost: RemoteItem<PostContent>, as content: PostContent) async throws -> RemoteItem<PostContent>? {
        let reply = try await site.api.send("GET", lost.route, ["context": "edit", "_fields": PostMapping.rawKeys])
        if reply.isMissing { return nil }
        let trashed = try await written(reply.row(), as: nil)
        guard trashed.content.isLikelySame(as: lost.content) else { return nil }
        // The copy here may be from before these were fetched, so only an edit of one replaces the site's value.
        let unedited = FieldName.postDetails.subtracting(content.differences(from: lost.content))
        var fields = content.differences(from: trashed.content).intersection(PostMapping.sentFields)
            .subtracting(unedited).union([.status])
        // The trash gives a draft that has no slug one of its own, and the site would go on to publish it under that.
        if trashed.content.slug?.hasPrefix("__trashed") == true { fields.insert(.slug) }
        return try await update(Edit(base: trashed, content: content, fields: fields))
    }

    /// The API takes a post out of the trash by a change of status, which leaves its comments marked as trashed with it.
    func restoreComments(_ statuses: [String: CommentStatus]) async throws {
        for (id, status) in statuses
        where try await WordPressComments(site: site).row(id)?.text("status") == "post-trashed" {
            var comment = CommentContent()
            comment.status = status
            // One that the site refuses is not listed again, and so goes to the trash here.
            _ = try await site.api.send(
                "POST", "comments/\(id)", ["_fields": "id"],
                body: CommentMapping.object(changing: [.status], of: comment))
        }
    }

    private func send(_ members: [JSONValue.Member], to route: String) async throws -> WordPressReply {
        try await site.api.send("POST", route, ["_fields": PostMapping.rawKeys], body: .object(members))
    }

    /// - Parameter source: What the stored body was made from. Markdown or plain text stays what the person edits.
    private func written(_ row: WordPressRow, as source: PostContent?) async throws -> RemoteItem<PostContent> {
        guard var item = try await items(from: [row]).first else {
            throw ServerError.changedMeanwhile(server: try site.api.server)
        }
        if let source, source.format != .html { item.content = item.content.taking([.body, .format], from: source) }
        return item
    }
}
