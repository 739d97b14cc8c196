import FoundationEssentials
import PosternModel
import PosternSync

/// A site's posts and pages, of every status that the user may see but the trash.
struct WordPressPosts: WritableCollection {
    /// The site's clock as the last whole listing began.
    private static let cursor = "listed"

    let writeSafety: WriteSafety = .unconditional
    let site: WordPressSite

    /// Lists stamps, newest first, and fetches the posts whose stamps are new. Asking for what was modified since
    /// would miss deletions and back-dated posts.
    func pull(
        known: KnownItems, deliver: @Sendable (RemotePage<PostContent>) async throws -> Void
    ) async throws -> PullResult {
        var listed: Set<String> = []
        var missing: Set<String> = []
        var start: Date?
        for type in PostType.allCases {
            let own = Set(known.versions.filter { PostVersion.type(in: $0.value) == type }.keys)
            do {
                let query = try await selecting(PostVersion.stampFields, of: type).merging(["order": "desc"]) { $1 }
                try await site.api.forEachPage(of: type.route, query) { rows, reply in
                    start = start ?? reply.response.date
                    listed.formUnion(rows.map(\.id))
                    let ids = try await changed(among: rows, of: type, known: known, now: reply.response.date)
                    let items = try await posts(ids, of: type)
                    if !items.isEmpty { try await deliver(RemotePage(items)) }
                }
                // A post slips between two pages when another is deleted meanwhile, so each is asked for by its id.
                let unlisted = own.subtracting(listed)
                let slipped = try await posts(unlisted.sorted(), of: type)
                if !slipped.isEmpty { try await deliver(RemotePage(slipped)) }
                listed.formUnion(slipped.map(\.id))
                missing.formUnion(unlisted)
            } catch ServerError.refused where type == .page {
                // A site that hides its pages is synced without them, and those that are here stay.
                listed.formUnion(own)
            }
        }
        if !missing.isEmpty { try await site.confirmUser() }
        await site.didListPosts(listed)
        return PullResult(gone: missing.subtracting(listed), cursors: start.map { [Self.cursor: $0.iso] } ?? [:])
    }

    func fetch(_ id: String) async throws -> RemoteItem<PostContent>? {
        if let post = try await posts([id], of: .post).first { return post }
        do {
            if let page = try await posts([id], of: .page).first { return page }
        } catch ServerError.refused {}
        try await site.confirmUser()
        return nil
    }

    func isOlder(_ version: String, than known: String) -> Bool {
        PostVersion.isOlder(version, than: known, at: site.now)
    }

    func confirm(_ item: RemoteItem<PostContent>) async throws -> RemoteItem<PostContent>? {
        let query =
            item.isReadOnly
            ? ["_fields": PostMapping.renderedKeys] : ["_fields": PostMapping.rawKeys, "context": "edit"]
        let reply = try await site.api.readByPost(item.route, query)
        guard !reply.isMissing, case let row = try reply.row(), row.text("status") != "trash" else { return nil }
        return try await items(from: [row]).first
    }

    func items(from rows: [WordPressRow]) async throws -> [RemoteItem<PostContent>] {
        for row in rows { await site.remember(title: row.raw("title"), ofPost: row.id) }
        return zip(rows, try await PostMapping.contents(of: rows, on: site)).map { row, post in
            let slug = row.text("slug") ?? ""
            // Saving rendered text would destroy the post's blocks, so one without its raw text is only read.
            return RemoteItem(
                id: row.id, content: post, version: PostVersion.version(of: row), original: row.raw("content"),
                uuid: CreationMarker.uuid(in: slug), isReadOnly: row.raw("content") == nil,
                unfinishedFields: post.status == .draft && CreationMarker.isMarker(slug)
                    ? CreationMarker.unfinishedFields : [])
        }
    }

    private func changed(among rows: [WordPressRow], of type: PostType, known: KnownItems, now: Date?) async throws
        -> [String]
    {
        let lastListed = known.cursors[Self.cursor].flatMap { Date(iso: $0) } ?? .distantPast
        let recent = min(lastListed, now ?? .distantFuture).addingTimeInterval(-2)...(now ?? .distantFuture) + 2
        let alike = rows.filter { known.versions[$0.id]??.hasPrefix(PostVersion.stamp(of: $0)) == true }
        let doubtful = alike.filter { $0.date("modified").map(recent.contains) == true }.map(\.id)
        let revised = try await site.api.rows(of: type.route, ids: doubtful, selecting(PostVersion.fields, of: type))
            .filter { known.versions[$0.id] != PostVersion.version(of: $0) }
        let unchanged = Set(alike.map(\.id)).subtracting(revised.map(\.id))
        return rows.map(\.id).filter { !unchanged.contains($0) }
    }

    /// Raw where the user may edit, else as the site shows them.
    private func posts(_ ids: [String], of type: PostType) async throws -> [RemoteItem<PostContent>] {
        var rows: [WordPressRow] = []
        if try await site.user.writes(type) {
            let query = try await selecting(PostMapping.rawKeys, of: type).merging(["context": "edit"]) { $1 }
            rows = try await site.api.rows(of: type.route, ids: ids, query).filter { $0.raw("content") != nil }
        }
        let editable = Set(rows.map(\.id))
        let others = ids.filter { !editable.contains($0) }
        rows += try await site.api.rows(of: type.route, ids: others, selecting(PostMapping.renderedKeys, of: type))
        return try await items(from: rows)
    }

    private func selecting(_ fields: String, of type: PostType) async throws -> WordPressAPI.Query {
        let statuses = try await site.user.writes(type) ? PostMapping.statuses.values.sorted() : ["publish"]
        return ["_fields": fields, "status": statuses.joined(separator: ",")]
    }
}
