import Foundation
import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternSync
import PosternTestApp
import PosternViewModels
import Testing

/// A site with one post, which synced an hour ago.
@MainActor
struct CommentStories {
    private let app: TestApp
    private let blog: AccountID

    init() async throws {
        app = try TestApp()
        blog = try await app.addBlog().id
        try await app.write { [blog] transaction in
            try transaction.incoming.receive(RemoteItem(id: "1", content: post("Rye")), in: blog)
            try transaction.accounts.change(blog) { $0.lastSynced = TestApp.now - 3600 }
        }
    }

    private func receive(_ body: String, age: TimeInterval = 60, _ edit: (inout CommentContent) -> Void = { _ in })
        async throws
    {
        var comment = CommentContent()
        comment.post = "1"
        comment.author = "Bo"
        comment.body = body
        comment.date = TestApp.now - age
        comment.isUnread = true
        edit(&comment)
        try await app.write { [blog, comment] in
            try $0.incoming.receive(RemoteItem(id: body, content: comment), in: blog)
        }
    }

    private func openInbox() async throws -> Story<CommentsViewModel> {
        try await Story(app) { CommentsViewModel(post: nil, needs: $0) }
    }

    private func inboxCount() throws -> Int { try app.store.read { try $0.tallies.inbox(in: [blog]) } }

    @Test func `the inbox has new and held comments, and a new one leaves once it has been shown`() async throws {
        try await receive("Held", age: 300) { $0.status = .held }
        try await receive("Earlier", age: 120)
        try await receive("Latest")
        try await receive("Pills") { $0.status = .spam }
        let story = try await openInbox()
        #expect(story.list.window.rows.map(\.text) == ["Latest", "Earlier", "Held"])
        #expect(try inboxCount() == 3)

        try await story.when { $0.close() }
        #expect(try await openInbox().list.window.rows.map(\.text) == ["Earlier", "Held"])
        #expect(try app.store.read { try $0.items.inbox(in: [blog], limit: 9) }.allSatisfy { !$0.isPending })
    }

    @Test func `marking all as read leaves the held ones, and can be undone`() async throws {
        try await receive("Held") { $0.status = .held }
        try await receive("New")
        let story = try await openInbox()
        try await story.when { $0.markAllReadPressed() }
        #expect(story.list.window.rows.map(\.text) == ["Held"])
        #expect(try inboxCount() == 1)
        try await story.when { $0.undo.undoPressed() }
        #expect(try inboxCount() == 2)
    }

    @Test func `nothing is new that is old, on another author's post, or in a first sync`() async throws {
        try await receive("Years old", age: 1e8)
        try await app.write { [blog] in
            try $0.incoming.receive(RemoteItem(id: "2", content: post("Oats"), isReadOnly: true), in: blog)
        }
        try await receive("Elsewhere") { $0.post = "2" }
        try await app.write { [blog] in try $0.accounts.change(blog) { $0.lastSynced = nil } }
        try await receive("First sync")
        #expect(try inboxCount() == 0)
    }

    @Test func `a moderator sees where a comment came from`() async throws {
        try await receive("Lovely") { comment in
            comment.email = "bo@a.test"
            comment.site = "https://a.test"
            comment.ip = "192.0.2.7"
        }
        let lines = try await openInbox().detail.map(\.plainText)
        #expect(lines == ["Bo · on “Rye”", "bo@a.test · https://a.test · 192.0.2.7", "Lovely"])
    }

    @Test func `a reply to a held comment approves it first, or is not begun`() async throws {
        try await receive("Lovely") { $0.status = .held }
        let story = try await openInbox()
        try await story.when { $0.replyPressed() }
        try await story.answer("Cancel")
        #expect(story.routes.isEmpty)
        #expect(!story.isApproved)

        try await story.when { $0.replyPressed() }
        try await story.answer("Approve and reply")
        guard case .editor(let request) = story.routes.first else { throw UnexpectedRoute() }
        let parent = try #require(request.draft.opened(as: CommentContent.self).parent)
        let answered = try app.store.read { try $0.items.item(CommentContent.self, uuid: parent, in: [blog]) }
        #expect(answered?.status == .approved)
        #expect(answered?.isPending == true)
    }

    @Test func `that comments are closed is said before anything is typed or chosen`() async throws {
        try await receive("Lovely")
        try await app.write { try $0.items.change(PostContent.self, id(1)) { $0.allowsComments = false } }
        let inbox = try await openInbox()
        let reader = try await Story(app) { PostDetailViewModel(id: id(1), needs: $0) }
        try await inbox.when { $0.replyPressed() }
        try await reader.when { $0.replyPressed() }
        #expect(inbox.alert?.message.hasPrefix("Comments on “Rye” are closed") == true)
        #expect(reader.alert?.message == inbox.alert?.message)
        #expect(inbox.routes.isEmpty)
        #expect(reader.routes.isEmpty)
    }

    @Test func `a draft cannot be replied to`() async throws {
        try await app.write { try $0.items.change(PostContent.self, id(1)) { $0.status = .draft } }
        let reader = try await Story(app) { PostDetailViewModel(id: id(1), needs: $0) }
        try await reader.when { $0.replyPressed() }
        #expect(reader.alert?.message.contains("is a draft") == true)
    }

    @Test(arguments: [(true, TextFormat.markdown), (false, .text)])
    func `a reply is Markdown where the server takes more than plain text`(takesMarkup: Bool, format: TextFormat)
        async throws
    {
        try await app.write { [blog] in
            let fields: Set<FieldName> = takesMarkup ? [.post, .body, .format] : [.post, .body]
            try $0.accounts.change(blog) {
                $0.capabilities = Capabilities([.comment: .init(fields: fields, isWritable: true)])
            }
        }
        let reader = try await Story(app) { PostDetailViewModel(id: id(1), needs: $0) }
        try await reader.when { $0.replyPressed() }
        guard case .editor(let request) = reader.routes.first else { throw UnexpectedRoute() }
        #expect(request.draft.opened(as: CommentContent.self).format == format)
    }
}
