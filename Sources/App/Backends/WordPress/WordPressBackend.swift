import FoundationEssentials
import PosternModel
import PosternSync

struct WordPressBackend: RevisionSource {
    let site: WordPressSite

    func begin() async throws -> Capabilities { try await site.confirmUser().capabilities }

    var serverTime: Date? { site.clock.now }
    var posts: (any ReadableCollection<PostContent>)? { WordPressPosts(site: site) }
    var comments: (any ReadableCollection<CommentContent>)? { WordPressComments(site: site) }

    func revisions(ofPost remoteID: String) async throws -> [Revision] {
        let query = ["context": "edit", "order": "desc", "_fields": RevisionMapping.keys]
        var rows: [WordPressRow] = []
        try await site.api.forEachPage(of: "posts/\(remoteID)/revisions", query) { page, _ in rows += page }
        return try await RevisionMapping.revisions(of: rows, on: site)
    }
}
