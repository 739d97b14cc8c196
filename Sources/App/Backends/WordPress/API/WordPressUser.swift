import PosternJSON
import PosternModel
import PosternSync

/// Who is logged in, and what their role allows.
struct WordPressUser: Sendable {
    static let guest: WordPressUser = WordPressUser(id: nil, name: nil, rights: [:])

    let id: String?
    let name: String?
    private let rights: JSONValue

    /// - Throws: `needsPassword` if the site does not know who is asking.
    static func current(at api: WordPressAPI) async throws -> WordPressUser {
        let row = try await api.send("GET", "users/me", ["context": "edit", "_fields": "id,name,capabilities"]).row()
        return WordPressUser(id: row.id, name: row.text("name"), rights: row["capabilities"] ?? [:])
    }

    var isGuest: Bool { id == nil }
    var writesPosts: Bool { may("edit_posts") }
    /// A writer who may not still moderates the comments on their own posts.
    var moderatesAllComments: Bool { may("moderate_comments") }

    var capabilities: Capabilities {
        let posts = Capabilities.Support(
            fields: PostMapping.sentFields.union(PostMapping.serverSetFields),
            serverSetFields: PostMapping.serverSetFields, isWritable: writesPosts, hasTrash: true)
        let comments = Capabilities.Support(
            fields: CommentMapping.sentFields.union(CommentMapping.serverSetFields),
            serverSetFields: CommentMapping.serverSetFields,
            isWritable: !isGuest, hasTrash: true)
        var capabilities = Capabilities(
            [.post: posts, .comment: comments],
            postStatuses: may("publish_posts") ? Set(PostStatus.allCases) : [.draft, .pending],
            moderatesComments: writesPosts, hasRevisions: writesPosts)
        capabilities.hasMediaLibrary = true
        capabilities.takesPictures = may("upload_files")
        capabilities.takesPages = writes(.page)
        return capabilities
    }

    func writes(_ type: PostType) -> Bool { type == .page ? may("edit_pages") : writesPosts }

    private func may(_ right: String) -> Bool { rights[right]?.boolean == true }
}
