import FoundationEssentials
import PosternHTTP
import PosternJSON
import PosternMarkup
import PosternModel
import PosternSync

/// A site's media library. An upload is given the slug `postern-KEY`, by which it is found again.
struct WordPressMedia: MediaLibrary {
    private static let query: WordPressAPI.Query = ["_fields": "id,slug,source_url,title,alt_text"]
    private static let slugPrefix: String = "postern-"

    let site: WordPressSite

    func pictures() async throws -> [MediaItem] {
        var items: [MediaItem] = []
        let query = Self.query.merging(["media_type": "image", "order": "desc"]) { $1 }
        try await site.api.forEachPage(of: "media", query) { rows, _ in items += rows.compactMap(Self.item) }
        return items
    }

    func find(_ picture: StoredPicture) async throws -> MediaItem? {
        try await copies(of: picture).first.flatMap(Self.item)
    }

    func upload(_ upload: Upload) async throws -> MediaItem {
        let picture = upload.picture
        let reply = try await send(upload)
        guard reply.response.isSuccess else { throw Self.failure(of: reply, uploading: picture) }
        guard let item = Self.item(of: try reply.row()) else { throw reply.unreadable }
        return try await onlyCopy(of: picture) ?? item
    }

    /// The site may still have been at work on an earlier upload when it was asked, and then numbers the second slug.
    /// Both copies are moments old, so nothing uses the one that is deleted.
    private func onlyCopy(of picture: StoredPicture) async throws -> MediaItem? {
        let copies = try await copies(of: picture)
        for copy in copies.dropFirst() {
            _ = try await site.api.send("DELETE", "media/\(copy.id)", ["force": "true", "_fields": "id"])
        }
        return copies.first.flatMap(Self.item)
    }

    /// The first upload comes first. The site hides it from the user if it belongs to someone else's draft.
    private func copies(of picture: StoredPicture) async throws -> [WordPressRow] {
        let slugs = [Self.slug(of: picture), Self.slug(of: picture) + "-2"]
        let rows = try await rows(matching: ["slug": slugs.joined(separator: ","), "orderby": "id", "order": "asc"])
        return slugs.flatMap { slug in rows.filter { $0.text("slug") == slug } }
    }

    /// The site lists a picture to anyone unless it belongs to a post that they may not read.
    func attach(_ items: [MediaItem], toPost post: String) async throws {
        do {
            let ids = Set(items.map(\.id)).sorted()
            for row in try await site.api.rows(of: "media", ids: ids, ["_fields": "id,slug,post"])
            where row.ids("post").isEmpty && row.text("slug")?.hasPrefix(Self.slugPrefix) == true {
                let reply = try await site.api.send(
                    "POST", "media/\(row.id)", ["_fields": "id"], body: ["post": JSONValue(id: post)])
                // The picture may be someone else's, or the post may be gone. Neither is a fault of the edit.
                guard reply.response.isSuccess || [400, 403, 404].contains(reply.status) else { throw reply.failure }
            }
        } catch ServerError.refused {
            // A site that hides its library from the user hides it from visitors too.
        }
    }

    /// By id. One that the site keeps to itself is left out.
    func addresses(of ids: [String]) async throws -> [String: String] {
        do {
            let rows = try await site.api.rows(of: "media", ids: Set(ids).sorted(), ["_fields": "id,source_url"])
            return rows.reduce(into: [:]) { $0[$1.id] = $1.text("source_url") }
        } catch ServerError.refused {
            return [:]
        }
    }

    /// The site can search for a file's name, but not for its address.
    func item(at address: String) async throws -> MediaItem? {
        guard let name = HTTPURL(address)?.path.split(separator: "/").last else { return nil }
        return try await rows(matching: ["search": name.percentDecoded]).compactMap(Self.item)
            .first { $0.address.percentDecoded == address.percentDecoded }
    }

    private func rows(matching filter: WordPressAPI.Query) async throws -> [WordPressRow] {
        let query = Self.query.merging(filter) { $1 }.merging(["per_page": "\(WordPressAPI.pageSize)"]) { $1 }
        return try await site.api.send("GET", "media", query).rows()
    }

    /// Some web servers hand PHP a body that was cut off. With the checksum, the site stores no half picture.
    private func send(_ upload: Upload) async throws -> WordPressReply {
        let picture = upload.picture
        let fields = [
            "slug": Self.slug(of: picture), "title": picture.stem, "alt_text": Self.shortened(upload.description),
        ]
        let name = picture.asciiName
        let headers = [
            HTTPHeader(name: "Content-Type", value: picture.type.mimeType),
            HTTPHeader(name: "Content-Disposition", value: "attachment; filename=\"\(name)\""),
            HTTPHeader(name: "Content-MD5", value: upload.contents.md5),
        ]
        return try await site.api.upload(
            StreamedBody(upload.contents, progress: upload.progress), to: "media", Self.query.merging(fields) { $1 },
            headers: headers)
    }

    /// The description travels in the address, of which web servers take about 8,000 bytes. The post has all of it.
    private static func shortened(_ description: String) -> String { String(description.unicodeScalars.prefix(500)) }

    /// WordPress gives the status 500 for a file that it will never take.
    private static func failure(of reply: WordPressReply, uploading picture: StoredPicture) -> ServerError {
        if reply.status == 413 || reply.code == "rest_upload_no_data" {
            return .unsendable(reason: "\(picture.name) is larger than the site takes. Put a smaller one in its place.")
        }
        let isRefusal = reply.status == 403 || reply.code?.hasPrefix("rest_upload_") == true
        guard isRefusal, reply.code != "rest_upload_hash_mismatch", let message = reply.message else {
            return reply.status == 412 ? .interrupted(server: reply.response.url.origin.name) : reply.failure
        }
        return .unsendable(reason: "The site does not take \(picture.name): \(message)")
    }

    private static func slug(of picture: StoredPicture) -> String { slugPrefix + picture.key }

    private static func item(of row: WordPressRow) -> MediaItem? {
        row.text("source_url").map {
            MediaItem(
                id: row.id, address: $0, title: Document.plainText(ofHTML: row.rawOrRendered("title")),
                description: row.text("alt_text") ?? "")
        }
    }
}
