import FoundationEssentials
import PosternJSON
import PosternMarkup
import PosternModel
import PosternSync

/// What WordPress is sent for some fields of a post. It is told nothing of the others.
struct PostRequest {
    let post: PostContent
    let fields: Set<FieldName>
    /// Those of the post's pictures whose ids are known.
    let media: [MediaItem]
    /// Nil for a post that is being made.
    var base: RemoteItem<PostContent>?
    let site: WordPressSite

    /// A tag or category that the site lacks is made on the way.
    func members() async throws -> [JSONValue.Member] {
        try check()
        var members: [JSONValue.Member] = []
        func add(_ field: FieldName, as key: String, _ value: () async throws -> JSONValue) async rethrows {
            if fields.contains(field) { members.append(JSONValue.Member(key, try await value())) }
        }
        await add(.title, as: "title") { .string(await title()) }
        try await add(.body, as: "content") { .string(try body()) }
        await add(.status, as: "status") { JSONValue(PostMapping.statuses[post.status]) }
        await add(.slug, as: "slug") { .string(post.slug ?? "") }
        await add(.excerpt, as: "excerpt") { .string(post.excerpt) }
        await add(.sticky, as: "sticky") { .bool(post.isSticky) }
        await add(.password, as: "password") { .string(post.password ?? "") }
        await add(.allowsComments, as: "comment_status") { .string(post.allowsComments ? "open" : "closed") }
        try await add(.image, as: "featured_media") { JSONValue(id: try await imageID()) }
        if let date = try date() { members.append(JSONValue.Member("date_gmt", date)) }
        try await add(.tags, as: "tags") { try await ids(of: post.tags, site.tags.id) }
        try await add(.categories, as: "categories") { try await ids(of: post.categories, site.categories.id) }
        return members
    }

    /// What must be sent first, by itself. The site will not trade being sticky for a password, or back, in one step.
    var obstacle: JSONValue.Member? {
        guard fields.isSuperset(of: [.sticky, .password]), post.isSticky != (post.password != nil) else { return nil }
        return post.isSticky ? JSONValue.Member("password", .string("")) : JSONValue.Member("sticky", .bool(false))
    }

    /// The site would pass over these without a word.
    private func check() throws(ServerError) {
        if fields.contains(.type) {
            throw .unsendable(reason: "The site cannot turn a post into a page, or back. Change its type again.")
        }
        if post.type == .page, post.isSticky || !post.tags.isEmpty || !post.categories.isEmpty,
            !fields.isDisjoint(with: [.sticky, .tags, .categories]), base == nil
        {
            throw .unsendable(reason: "A page has no categories or tags, and cannot be sticky. Take those off it.")
        }
    }

    private func title() async -> String {
        if let base, let raw = await site.markedUpTitles[base.id], let html = TitleMarkup(raw).html(saying: post.title)
        {
            return html
        }
        let isLiteral = !post.title.contains("<") && Document.plainText(ofHTML: post.title) == post.title
        return isLiteral ? post.title : post.title.asWordPressText
    }

    /// With its id the site offers a picture in several sizes. One that the site's own text had is left as it was.
    private func body() throws -> String {
        let added = media.filter { post.format != .html || base?.original?.contains($0.address) != true }
        let html = try post.body.asWordPressBody(from: post.format).withMediaIDs(of: added)
        // Markdown that came back from a backup names pictures whose ids only the site's text has.
        guard post.format != .html, let original = base?.original else { return html }
        return html.withMediaIDs(like: original)
    }

    private func imageID() async throws -> String {
        guard let address = post.image else { return "0" }
        if let item = media.first(where: { $0.address == address }) { return item.id }
        if let item = try await WordPressMedia(site: site).item(at: address) { return item.id }
        throw ServerError.unsendable(
            reason: "The featured image must be in the site's media library, and \(address) is not. "
                + "Pick one from there, or give the path of a file.")
    }

    /// WordPress goes by the date rather than the status: it publishes what is due and schedules what is not.
    /// Null leaves the date to the site, which sets it when the post is published.
    private func date() throws -> JSONValue? {
        guard !fields.isDisjoint(with: [.status, .date, .dateFloats]) else { return nil }
        let isAhead = post.date.map { $0 > site.now } ?? false
        switch post.status {
        case .scheduled where post.date == nil:
            throw ServerError.unsendable(reason: "A scheduled post needs a date. Give it one.")
        case .scheduled: return JSONValue(post.date?.iso)
        case .published where isAhead && fields.contains(.status): return .null
        case _ where fields.contains(.dateFloats): return post.dateFloats ? .null : JSONValue(post.date?.iso)
        default: return fields.contains(.date) ? JSONValue(post.date?.iso) : nil
        }
    }

    private func ids(of names: [String], _ id: @Sendable (String) async throws -> String) async throws -> JSONValue {
        var ids: [JSONValue] = []
        for name in names { ids.append(JSONValue(id: try await id(name))) }
        return .array(ids)
    }
}
