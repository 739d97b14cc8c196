import FoundationEssentials
import PosternJSON
import PosternMarkup
import PosternModel
import PosternSync

/// How each field of a post is read from WordPress and sent to it.
enum PostMapping {
    static let sentFields: Set<FieldName> = [.title, .body, .format, .date, .status, .tags, .categories]
    static let serverSetFields: Set<FieldName> = [.author, .authorID, .link]
    static let statuses: [PostStatus: String] = [
        .draft: "draft", .pending: "pending", .scheduled: "future", .published: "publish", .private: "private",
    ]
    /// Names no more than is needed, since rendering a body is most of a site's work.
    static let rawKeys: String = PostVersion.fields + ",date_gmt,link,slug,title.raw,content.raw"
    static let renderedKeys: String = PostVersion.fields + ",date_gmt,link,title,content"

    /// The content of each row, with the names of its author and terms fetched from the site.
    static func contents(of rows: [WordPressRow], on site: WordPressSite) async throws -> [PostContent] {
        let authors = try await site.names(of: rows.flatMap { $0.ids("author") }, in: .users)
        let tags = try await site.names(of: rows.flatMap { $0.ids("tags") }, in: .tags)
        let categories = try await site.names(of: rows.flatMap { $0.ids("categories") }, in: .categories)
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
            return post
        }
    }

    /// The post with what was sent in place of each field that the site only spells differently.
    static func respelling(_ remote: RemoteItem<PostContent>, as sent: PostContent) -> RemoteItem<PostContent> {
        var result = remote
        // What cannot be turned into HTML was never sent.
        if let html = try? sent.body.asWordPressBody(from: sent.format), html == remote.original {
            result.content = remote.content.taking([.body, .format], from: sent)
        }
        if Set(remote.content.tags) == Set(sent.tags) { result.content.tags = sent.tags }
        if Set(remote.content.categories) == Set(sent.categories) { result.content.categories = sent.categories }
        return result
    }

    static func members(for fields: Set<FieldName>, of post: PostContent, on site: WordPressSite) async throws
        -> [JSONValue.Member]
    {
        var members: [JSONValue.Member] = []
        if fields.contains(.title) {
            let isLiteral = !post.title.contains("<") && Document.plainText(ofHTML: post.title) == post.title
            members.append(JSONValue.Member("title", .string(isLiteral ? post.title : post.title.asWordPressText)))
        }
        if fields.contains(.body) {
            members.append(JSONValue.Member("content", .string(try post.body.asWordPressBody(from: post.format))))
        }
        if fields.contains(.status) { members.append(JSONValue.Member("status", JSONValue(statuses[post.status]))) }
        if let date = try Self.date(of: post, changing: fields, at: site.now) {
            members.append(JSONValue.Member("date_gmt", date))
        }
        if fields.contains(.tags) { members.append(try await member(for: post.tags, in: .tags, on: site)) }
        if fields.contains(.categories) {
            members.append(try await member(for: post.categories, in: .categories, on: site))
        }
        return members
    }

    /// WordPress goes by the date rather than the status: it publishes what is due and schedules what is not.
    private static func date(of post: PostContent, changing fields: Set<FieldName>, at now: Date) throws -> JSONValue? {
        guard !fields.isDisjoint(with: [.status, .date]) else { return nil }
        let isAhead = post.date.map { $0 > now } ?? false
        switch post.status {
        case .scheduled where post.date == nil:
            throw ServerError.unsendable(reason: "A scheduled post needs a date. Give it one.")
        case .scheduled: return JSONValue(post.date?.iso)
        case .published where isAhead && fields.contains(.status): return .null
        default: return fields.contains(.date) ? JSONValue(post.date?.iso) : nil
        }
    }

    private static func member(for terms: [String], in directory: WordPressSite.Directory, on site: WordPressSite)
        async throws -> JSONValue.Member
    {
        var ids: [JSONValue] = []
        for term in terms { ids.append(JSONValue(id: try await site.id(ofTerm: term, in: directory))) }
        return JSONValue.Member(directory.rawValue, .array(ids))
    }
}
