import FoundationEssentials
import PosternModel
import PosternSync

/// A site's posts, of every status that the user may see but the trash.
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
        var start: Date?
        let query = try await selecting(PostVersion.stampFields).merging(["order": "desc"]) { $1 }
        try await site.api.forEachPage(of: "posts", query) { rows, reply in
            start = start ?? reply.response.date
            listed.formUnion(rows.map(\.id))
            let items = try await posts(changed(among: rows, known: known, now: reply.response.date))
            if !items.isEmpty { try await deliver(RemotePage(items)) }
        }
        // A post slips between two pages when another is deleted meanwhile, so each is asked for by its id.
        let missing = Set(known.versions.keys).subtracting(listed)
        let slipped = try await posts(missing.sorted())
        if !slipped.isEmpty { try await deliver(RemotePage(slipped)) }
        if !missing.isEmpty { try await site.confirmUser() }
        await site.didListPosts(listed.union(slipped.map(\.id)))
        return PullResult(
            gone: missing.subtracting(slipped.map(\.id)), cursors: start.map { [Self.cursor: $0.iso] } ?? [:])
    }

    func fetch(_ id: String) async throws -> RemoteItem<PostContent>? {
        if let post = try await posts([id]).first { return post }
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
        let reply = try await site.api.readByPost("posts/\(item.id)", query)
        guard !reply.isMissing, case let row = try reply.row(), row.text("status") != "trash" else { return nil }
        return try await items(from: [row]).first
    }

    func items(from rows: [WordPressRow]) async throws -> [RemoteItem<PostContent>] {
        zip(rows, try await PostMapping.contents(of: rows, on: site)).map { row, post in
            let slug = row.text("slug") ?? ""
            // Saving rendered text would destroy the post's blocks, so one without its raw text is only read.
            return RemoteItem(
                id: row.id, content: post, version: PostVersion.version(of: row), original: row.raw("content"),
                uuid: CreationMarker.uuid(in: slug), isReadOnly: row.raw("content") == nil,
                unfinishedFields: post.status == .draft && CreationMarker.isMarker(slug) ? [.status] : [])
        }
    }

    private func changed(among rows: [WordPressRow], known: KnownItems, now: Date?) async throws -> [String] {
        let lastListed = known.cursors[Self.cursor].flatMap { Date(iso: $0) } ?? .distantPast
        let recent = min(lastListed, now ?? .distantFuture).addingTimeInterval(-2)...(now ?? .distantFuture) + 2
        let alike = rows.filter { known.versions[$0.id]??.hasPrefix(PostVersion.stamp(of: $0)) == true }
        let doubtful = alike.filter { $0.date("modified").map(recent.contains) == true }.map(\.id)
        let revised = try await site.api.rows(of: "posts", ids: doubtful, selecting(PostVersion.fields))
            .filter { known.versions[$0.id] != PostVersion.version(of: $0) }
        let unchanged = Set(alike.map(\.id)).subtracting(revised.map(\.id))
        return rows.map(\.id).filter { !unchanged.contains($0) }
    }

    /// Raw where the user may edit, else as the site shows them.
    private func posts(_ ids: [String]) async throws -> [RemoteItem<PostContent>] {
        var rows: [WordPressRow] = []
        if try await site.user.writesPosts {
            let query = try await selecting(PostMapping.rawKeys).merging(["context": "edit"]) { $1 }
            rows = try await site.api.rows(of: "posts", ids: ids, query).filter { $0.raw("content") != nil }
        }
        let editable = Set(rows.map(\.id))
        let others = ids.filter { !editable.contains($0) }
        rows += try await site.api.rows(of: "posts", ids: others, selecting(PostMapping.renderedKeys))
        return try await items(from: rows)
    }

    private func selecting(_ fields: String) async throws -> WordPressAPI.Query {
        let statuses = try await site.user.writesPosts ? PostMapping.statuses.values.sorted() : ["publish"]
        return ["_fields": fields, "status": statuses.joined(separator: ",")]
    }
}
