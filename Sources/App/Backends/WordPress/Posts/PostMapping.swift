import FoundationEssentials
import PosternJSON
import PosternMarkup
import PosternModel
import PosternSync

/// How each field of a post is read from WordPress. `PostRequest` sends them.
enum PostMapping {
    static let sentFields: Set<FieldName> = FieldName.postDetails.union([
        .title, .body, .format, .date, .status, .tags, .categories,
    ])
    static let serverSetFields: Set<FieldName> = [.author, .authorID, .link]
    static let statuses: [PostStatus: String] = [
        .draft: "draft", .pending: "pending", .scheduled: "future", .published: "publish", .private: "private",
    ]
    /// Names no more than is needed, since rendering a body is most of a site's work.
    static let rawKeys: String = sharedKeys + ",password,title.raw,content.raw,excerpt.raw"
    static let renderedKeys: String = sharedKeys + ",title,content"
    private static let sharedKeys: String = PostVersion.fields + ",date_gmt,link,slug,comment_status,featured_media"

    /// The content of each row, with its author, terms and featured image looked up on the site.
    static func contents(of rows: [WordPressRow], on site: WordPressSite) async throws -> [PostContent] {
        let authors = try await site.names(ofUsers: rows.flatMap { $0.ids("author") })
        let tags = try await site.tags.names(of: rows.flatMap { $0.ids("tags") })
        let categories = try await site.categories.names(of: rows.flatMap { $0.ids("categories") })
        let images = try await WordPressMedia(site: site).addresses(of: rows.flatMap { $0.ids("featured_media") })
        return rows.map { row in
            var post = PostContent()
            post.title = Document.plainText(ofHTML: row.rawOrRendered("title"))
            post.body = row.rawOrRendered("content")
            if post.body.isEmpty, row["content"]?["protected"]?.boolean == true {
                post.body = "<p><em>This post is protected by a password. Open it in a browser.</em></p>"
            }
            post.format = .html
            post.authorID = row.ids("author").first
            post.author = post.authorID.flatMap { authors[$0] }
            post.date = row.date("date")
            post.status = statuses.first { $0.value == row.text("status") }?.key ?? .draft
            post.link = row.text("link")
            post.tags = row.ids("tags").compactMap { tags[$0] }
            post.categories = row.ids("categories").compactMap { categories[$0] }
            post.type = row.text("type") == "page" ? .page : .post
            post.slug = row.text("slug").flatMap { $0.isEmpty || CreationMarker.isMarker($0) ? nil : $0.percentDecoded }
            post.excerpt = row.raw("excerpt") ?? ""
            post.isSticky = row["sticky"]?.boolean ?? false
            post.password = row.text("password").flatMap { $0.isEmpty ? nil : $0 }
            post.allowsComments = row.text("comment_status") != "closed"
            post.image = row.ids("featured_media").first.flatMap { images[$0] }
            post.dateFloats = dateFloats(in: post, modified: row.date("modified"), now: site.now)
            return post
        }
    }

    /// The site does not say whether a draft's date was chosen. One that was not is moved along by each save.
    private static func dateFloats(in post: PostContent, modified: Date?, now: Date) -> Bool {
        guard post.status == .draft || post.status == .pending, let date = post.date else { return false }
        return date == modified && date <= now + 2
    }

    /// The post with what was sent in place of each field that the site only spells differently.
    static func respelling(_ remote: RemoteItem<PostContent>, as sent: PostContent) -> RemoteItem<PostContent> {
        var result = remote
        if let original = remote.original, sent.isSource(ofHTML: original) {
            result.content = remote.content.taking([.body, .format], from: sent)
        }
        if Set(remote.content.tags) == Set(sent.tags) { result.content.tags = sent.tags }
        if Set(remote.content.categories) == Set(sent.categories) { result.content.categories = sent.categories }
        if sent.slug?.lowercased() == remote.content.slug { result.content.slug = sent.slug }
        return result
    }
}

extension PostType {
    /// Posts and pages are listed apart, though they share one run of ids.
    var route: String { self == .page ? "pages" : "posts" }
}

extension RemoteItem<PostContent> {
    var route: String { "\(content.type.route)/\(id)" }
}
