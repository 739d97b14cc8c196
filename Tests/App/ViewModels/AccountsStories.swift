import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternTestApp
import PosternTestSupport
import PosternViewModels
import Testing

@MainActor
struct AccountsStories {
    @Test func `an account is renamed, narrowed to and widened from`() async throws {
        let app = try await TestApp.with(posts: [post("Rye")])
        try await app.connect()
        let story = try await Story(app, make: AccountsViewModel.init)
        #expect(story.detail.map(\.plainText).contains("Holds     1 post, 0 to-dos"))
        story.viewModel.renamePressed()
        try await story.enter(" diary ")
        #expect(story.list.selection?.text == "diary")

        story.viewModel.narrowPressed()
        #expect(app.state.visibleAccounts.map(\.name) == ["diary"])
        story.viewModel.narrowPressed()
        #expect(app.visible.count == 2)
        story.viewModel.addPressed()
        #expect(story.routes == [.close, .close, .addAccount])
    }

    @Test(arguments: [("Send", "Mine", 0), ("Keep", "Theirs", 1), ("Discard", "Theirs", 0)])
    func `logging out counts unsent edits and does as told`(answer: String, title: String, waiting: Int) async throws {
        let app = try await TestApp.with()
        let server = try await app.connect(posts: #"[{"id": 1, "title": "Theirs"}]"#)
        let item = try app.posts()[0]
        try await app.write { try $0.items.change(PostContent.self, item.id) { $0.title = "Mine" } }
        let story = try await Story(app, make: AccountsViewModel.init)
        story.list.move(.down)
        try await story.when { $0.logOutPressed() }
        #expect(story.alert?.message.hasPrefix("1 edit of") == true)

        try await story.answer(answer)
        #expect(app.visible == [app.account])
        #expect(server.rows(of: "posts")[0]["title"] == .string(title))
        #expect(try app.store.read { try $0.outbox.count(in: [item.account]) } == waiting)
    }

    @Test func `removal counts details that the server cannot keep, and unsaved text`() async throws {
        let app = try TestApp()
        try await app.connect(
            posts: #"[{"id": 1, "title": "A"}]"#, todos: #"[{"id": 1, "title": "B"}, {"id": 2, "title": "C"}]"#)
        let item = try app.todos()[0]
        try await app.write { try $0.items.change(TodoContent.self, item.id) { $0.priority = 1 } }
        try await app.store.keep(Draft(of: PostContent(), in: item.account))
        let story = try await Story(app, make: AccountsViewModel.init)
        try await story.when { $0.removePressed() }
        let alert = try #require(story.alert)
        #expect(alert.message.contains("details of 1 item "))
        #expect(alert.message.contains("1 unsaved text"))
        #expect(alert.buttons.map(\.title) == ["Cancel", "Export, then remove", "Remove"])

        try await story.answer("Remove")
        #expect(app.state.statuses == [])
    }

    @Test func `an account that holds only a trash and a history is still worth exporting`() async throws {
        let app = try TestApp()
        let server = try await app.connect(todos: #"[{"id": 1, "title": "B"}, {"id": 2, "title": "C"}]"#)
        server.edit {
            $0["todos"]?.removeLast()
            $0["todos"]?[0]["title"] = .string("B again")
        }
        await app.services.syncScheduler.syncAll()?.value
        let story = try await Story(app, make: AccountsViewModel.init)
        try await story.when { $0.removePressed() }
        let alert = try #require(story.alert)
        #expect(alert.message.contains("• 1 item in its trash\n• the earlier versions of 1 item\n"))
        #expect(alert.buttons.map(\.title) == ["Cancel", "Export, then remove", "Remove"])
    }

    @Test func `choosing an author leads to their posts`() async throws {
        let app = try TestApp()
        try await app.connect(
            posts: #"[{"id": 1, "userId": 1, "title": "Of Sam"}, {"id": 2, "userId": 2, "title": "Of Eve"}]"#)
        let authors = try await Story(app, make: AuthorsViewModel.init)
        #expect(authors.list.window.rows.map(\.text) == ["Eve Holt", "Sam Ito"])
        authors.viewModel.openPressed()
        guard case .posts(let author) = authors.routes.first else { throw UnexpectedRoute() }

        let posts = try await Story(app) { PostListViewModel(state: ListState(), author: author, needs: $0) }
        #expect(posts.title == "Posts by Eve Holt")
        #expect(posts.browser.model.window.rows.map(\.title) == ["Of Eve"])
    }
}
