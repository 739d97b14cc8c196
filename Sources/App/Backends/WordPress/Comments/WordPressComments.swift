import PosternModel
import PosternSync

/// A site's comments: the approved ones, and those that wait for this user's decision.
///
/// A comment has no time of change, so its status serves as its version, with the date that tells it from another
/// comment to which a restored site has given the same id.
struct WordPressComments: WritableCollection {
    let writeSafety: WriteSafety = .unconditional
    let site: WordPressSite

    func pull(
        known: KnownItems, deliver: @Sendable (RemotePage<CommentContent>) async throws -> Void
    ) async throws -> PullResult {
        let user = try await site.user
        let posts = await site.postIDs
        var missing = Set(known.versions.keys)
        func receive(_ rows: [WordPressRow]) async throws {
            let items = rows.compactMap { Self.item(from: $0, for: user) }
            missing.subtract(items.map(\.id))
            let changed = items.filter { known.versions[$0.id] != $0.version }
            if !changed.isEmpty { try await deliver(RemotePage(changed)) }
        }
        let query = Self.query(for: user)
        let stamps = query.merging(["_fields": "id,post,status,date_gmt", "order": "asc"]) { $1 }
        try await site.api.forEachPage(of: "comments", stamps) { rows, _ in
            missing.subtract(rows.map(\.id))
            // The list also has comments on pages and pictures.
            let wanted = rows.filter { row in
                known.versions[row.id] != Self.version(of: row, for: user)
                    && posts?.isSuperset(of: row.ids("post")) != false
            }
            try await receive(site.api.rows(of: "comments", ids: wanted.map(\.id), query))
        }
        // Spam is not listed, since there can be no end of it, but what was known and has become spam is kept.
        let unlisted = query.merging(user.writesPosts ? ["status": "spam"] : [:]) { $1 }
        try await receive(site.api.rows(of: "comments", ids: missing.sorted(), unlisted))
        // A person's own held comment is in no list of theirs, yet can be had by its id.
        for id in missing where !user.isGuest { try await receive(row(id).map { [$0] } ?? []) }
        if !missing.isEmpty { try await site.confirmUser() }
        return PullResult(gone: missing)
    }

    func fetch(_ id: String) async throws -> RemoteItem<CommentContent>? {
        let user = try await site.user
        if let comment = try await row(id).flatMap({ Self.item(from: $0, for: user) }) { return comment }
        try await site.confirmUser()
        return nil
    }

    /// Selects every comment that the user may list.
    static func query(for user: WordPressUser) -> WordPressAPI.Query {
        var query = ["_fields": CommentMapping.keys]
        if user.writesPosts { query["status"] = "all" }
        if user.moderatesAllComments { query["context"] = "edit" }
        return query
    }

    /// Nil for a comment that is in the trash, or whose post is.
    static func item(from row: WordPressRow, for user: WordPressUser) -> RemoteItem<CommentContent>? {
        guard var comment = CommentMapping.content(of: row) else { return nil }
        comment.isUnread = user.writesPosts && row.ids("author").first != user.id
        let version = version(of: row, for: user)
        return RemoteItem(id: row.id, content: comment, version: version, isReadOnly: !user.writesPosts)
    }

    /// A moderator is told more, so what was fetched without those details is fetched again.
    private static func version(of row: WordPressRow, for user: WordPressUser) -> String {
        let parts = ["status", "date_gmt"].compactMap(row.text) + (user.moderatesAllComments ? ["in full"] : [])
        return parts.joined(separator: " ")
    }

    /// Nil if the comment is deleted, or no longer for this user to see.
    func row(_ id: String) async throws -> WordPressRow? {
        let query = Self.query(for: try await site.user).filter { $0.key != "status" }
        let reply = try await site.api.send("GET", "comments/\(id)", query)
        return reply.isMissing || reply.code == "rest_cannot_read" ? nil : try reply.row()
    }
}
