import PosternModel
import PosternSync

struct WordPressBackend: Backend {
    let site: WordPressSite

    func begin() async throws -> Capabilities { try await site.confirmUser().capabilities }

    var posts: (any ReadableCollection<PostContent>)? { WordPressPosts(site: site) }
    var comments: (any ReadableCollection<CommentContent>)? { WordPressComments(site: site) }
}
