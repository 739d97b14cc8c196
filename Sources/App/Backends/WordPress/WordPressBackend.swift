import FoundationEssentials
import PosternModel
import PosternSync

struct WordPressBackend: RevisionSource {
    let site: WordPressSite

    func begin() async throws -> Capabilities { try await site.confirmUser().capabilities }

    var serverTime: Date? { site.clock.now }
    var posts: (any ReadableCollection<PostContent>)? { WordPressPosts(site: site) }
    var comments: (any ReadableCollection<CommentContent>)? { WordPressComments(site: site) }

    var media: (any MediaLibrary)? { WordPressMedia(site: site) }

    func authors() async throws -> [Author] { try await site.authors() }

    func terms(known: [Term]) async throws -> [Term] {
        guard try await site.user.writesPosts else { return [] }
        do {
            return try await site.categories.all() + site.tags.all(known: known.filter { $0.kind == .tag })
        } catch ServerError.refused {
            // The lists only help with typing, so a site that hides them is synced all the same.
            return known
        }
    }

    func revisions(ofPost remoteID: String) async throws -> [Revision] {
        let query = ["context": "edit", "order": "desc", "_fields": RevisionMapping.keys]
        let isPage = try await site.api.send("GET", "posts/\(remoteID)", ["_fields": "id"]).isMissing
        let type: PostType = isPage ? .page : .post
        var rows: [WordPressRow] = []
        try await site.api.forEachPage(of: "\(type.route)/\(remoteID)/revisions", query) { page, _ in rows += page }
        return try await RevisionMapping.revisions(of: rows, on: site)
    }
}
