import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternTestApp
import PosternViewModels
import PosternWording
import Testing

@MainActor
struct PostDetailStories {
    private func open(_ number: Int, in app: TestApp, from list: ListState<PostRow>? = nil) async throws
        -> Story<PostDetailViewModel>
    {
        try await Story(app) { PostDetailViewModel(id: id(number), in: list, needs: $0) }
    }

    @Test func `opening a post marks it as read, once, and that is not undone`() async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: "Flour")])
        let story = try await open(1, in: app)
        #expect(story.paragraphs.map(\.plainText) == ["Rye", "", "Flour"])
        #expect(story.accountName == "sam")
        #expect(try app.posts().map(\.isUnread) == [false])
        try await story.when { $0.undo.undoPressed() }
        #expect(story.status == "Nothing to undo.")

        try await story.when { $0.actions.toggleReadPressed() }
        #expect(try app.posts().map(\.isUnread) == [true])
    }

    @Test func `an open post follows edits to itself, and is not disturbed by others`() async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: "Flour"), post("Soup")])
        let story = try await open(1, in: app)
        var pages: [String] = []
        let subscription = story.viewModel.$paragraphs.observeChanges { pages.append($0.last?.plainText ?? "") }
        try await app.write { [account = app.account] in try $0.items.add(todo("Sweep"), to: account) }
        try await app.write { try $0.items.change(PostContent.self, id(2)) { $0.body = "Leeks" } }
        try await app.write { try $0.items.change(PostContent.self, id(1)) { $0.body = "Water" } }
        try await app.write { try $0.items.delete(PostContent.self, id(1)) }
        #expect(pages == ["Water", "This post has been deleted or moved."])
        #expect(!story.actions.common.hasTarget)
        subscription.cancel()
    }

    @Test func `stepping moves the list's cursor too, and stops at its end`() async throws {
        let app = try await TestApp.with(posts: [post("Rye"), post("Soup")])
        let state = ListState<PostRow>()
        let list = try await Story(app) { PostListViewModel(state: state, needs: $0) }
        let story = try await open(1, in: app, from: state)
        try await story.when { $0.item.nextPressed() }
        #expect(story.paragraphs.first?.plainText == "Soup")
        #expect(list.browser.model.selection?.title == "Soup")
        try await story.when { $0.item.nextPressed() }
        #expect(story.status == "This is the last post.")
    }

    @Test func `a link is shown before it is copied`() async throws {
        let story = try await open(1, in: TestApp.with(posts: [post("Rye", body: "See https://example.org/rye")]))
        story.links.copyPressed()
        guard case .choice(let choice) = story.routes.first else { throw UnexpectedRoute() }
        #expect(choice.options.map(\.title) == ["[1] https://example.org/rye"])
        #expect(story.terminal.copied == [])
        story.choices.answered(.option(0))
        #expect(story.terminal.copied == ["https://example.org/rye"])
    }

    @Test func `deleting closes the screen, and tells the one beneath`() async throws {
        let story = try await open(1, in: TestApp.with(posts: [post("Rye")]))
        story.viewModel.commentsPressed()
        try await story.when { $0.actions.common.deletePressed() }
        #expect(story.routes == [.comments(on: id(1)), .close])
        #expect(story.beneath.status == "Deleted “Rye”. Press u to undo.")
    }

    @Test func `a held comment is approved, answered and trashed`() async throws {
        let app = try await TestApp.with(posts: [post("Rye")])
        try await app.write { [account = app.account, uuid = try app.posts()[0].uuid] transaction in
            var comment = CommentContent()
            comment.post = uuid
            comment.body = "Lovely"
            comment.status = .held
            try transaction.items.add(comment, to: account)
        }
        let queue = try await Story(app) { CommentsViewModel(post: nil, needs: $0) }
        let thread = try await Story(app) { CommentsViewModel(post: id(1), needs: $0) }
        #expect(queue.detail.map(\.plainText) == ["on “Rye”", "Lovely"])
        try await queue.when { $0.approvePressed() }
        #expect(queue.list.window.rows == [])
        #expect(thread.isApproved)

        try await thread.when { $0.replyPressed() }
        guard case .editor(let request) = thread.routes.first else { throw UnexpectedRoute() }
        #expect(request.draft.opened(as: CommentContent.self).parent != nil)
        try await thread.when { $0.trashPressed() }
        #expect(thread.status == "Trashed “Lovely”. Press u to undo.")
        #expect(thread.list.window.rows == [])
    }
}
