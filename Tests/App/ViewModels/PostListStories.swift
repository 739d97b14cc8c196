import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternSync
import PosternTestApp
import PosternViewModels
import PosternWording
import Testing

@MainActor
struct PostListStories {
    private func list(of app: TestApp) async throws -> Story<PostListViewModel> {
        try await Story(app) { PostListViewModel(state: ListState(), needs: $0) }
    }

    private func titles(_ story: Story<PostListViewModel>) -> [String] { story.browser.model.window.rows.map(\.title) }

    @Test func `the keys that lead elsewhere only send routes`() async throws {
        let story = try await list(of: TestApp.with(posts: [post("Rye"), post("Soup")]))
        story.browser.model.move(.down)
        story.viewModel.openPressed()
        story.workspace.sectionChosen(.posts)
        story.workspace.sectionChosen(.todos)
        story.workspace.settingsPressed()
        #expect(story.routes == [.post(id(2)), .workspace(.section(.todos)), .workspace(.settings)])
    }

    @Test func `a closed list sends no route`() async throws {
        let story = try await list(of: TestApp.with(posts: [post("Rye")]))
        story.viewModel.close()
        story.viewModel.openPressed()
        #expect(story.routes == [])
    }

    @Test func `sorting is offered as a choice, and is remembered`() async throws {
        let app = try await TestApp.with(posts: [post("Soup"), post("Rye")])
        let story = try await list(of: app)
        story.viewModel.sortPressed()
        guard case .choice(let choice) = story.routes.first else { throw UnexpectedRoute() }
        #expect(choice.options.map(\.title) == ["Newest first", "Oldest first", "By title"])
        story.choices.answered(.option(2))
        #expect(titles(story) == ["Rye", "Soup"])
        #expect(app.settings[.postOrder] == .title)
    }

    @Test func `the list follows other processes, but only for posts`() async throws {
        let app = try await TestApp.with(posts: [post("Rye")])
        let story = try await list(of: app)
        let revision = story.browser.revision
        try await app.write { [account = app.account] in try $0.items.add(todo("Sweep"), to: account) }
        #expect(story.browser.revision == revision)
        #expect(story.header.tabs.value.map(\.count) == [1, 1])

        try await app.write { [account = app.account] in try $0.items.add(post("Soup"), to: account) }
        #expect(titles(story) == ["Rye", "Soup"])
    }

    @Test func `the preview is read only while it shows`() async throws {
        let story = try await list(of: TestApp.with(posts: [post("Rye", body: "Flour"), post("Soup", body: "Leeks")]))
        #expect(story.preview.pane.paragraphs == [])
        try await story.when { $0.preview.visibilityChanged(to: true) }
        #expect(story.preview.pane.paragraphs.last?.plainText == "Flour")
        try await story.when { $0.browser.model.move(.down) }
        #expect(story.preview.pane.paragraphs.last?.plainText == "Leeks")
    }

    @Test func `editing several marked posts is refused before anything is read`() async throws {
        let story = try await list(of: TestApp.with(posts: [post("Rye"), post("Soup")]))
        try await story.when { $0.browser.markAllPressed() }
        story.actions.common.editPressed()
        #expect(story.status?.hasPrefix("Only one can be edited at a time.") == true)
        #expect(story.runningTasks == [])
        #expect(story.routes == [])
    }

    @Test func `publishing counts and names only what it changes`() async throws {
        let app = try await TestApp.with(posts: [post("Live"), post("Also live")])
        let blog = try await app.addBlog()
        try await app.write { try $0.items.add(post("Rye") { $0.status = .draft }, to: blog.id) }
        let story = try await list(of: app)
        try await story.when { $0.browser.markAllPressed() }
        try await story.when { $0.actions.publishPressed() }
        #expect(story.alert?.message == "Publish “Rye”? Visitors to blog.example will see it.")
        try await story.answer("Publish")
        #expect(story.status == "Published “Rye”. Press u to undo.")
        #expect(try app.posts().filter { $0.date != nil }.map(\.title) == ["Rye"])
    }

    @Test func `deleting a live post asks first, and so does undoing that`() async throws {
        let app = try TestApp()
        let blog = try await app.addBlog()
        try await app.write { try $0.incoming.receive(RemoteItem(id: "1", content: post("Rye")), in: blog.id) }
        let story = try await list(of: app)
        try await story.when { $0.actions.common.deletePressed() }
        try await story.answer("Cancel")
        #expect(titles(story) == ["Rye"])

        try await story.when { $0.actions.common.deletePressed() }
        try await story.answer("Delete")
        #expect(titles(story) == [])
        try await story.when { $0.undo.undoPressed() }
        #expect(story.alert?.title == "Undo on blog.example")
        try await story.answer("Undo")
        #expect(titles(story) == ["Rye"])
    }

    @Test func `the question about several live posts names the first five`() async throws {
        let app = try TestApp()
        let blog = try await app.addBlog()
        try await app.write { transaction in
            for number in 1...7 {
                try transaction.incoming.receive(
                    RemoteItem(id: "\(number)", content: post("No. \(number)")), in: blog.id)
            }
        }
        let story = try await list(of: app)
        try await story.when { $0.browser.markAllPressed() }
        try await story.when { $0.actions.common.deletePressed() }
        let lines = try #require(story.alert?.message).split(separator: "\n")
        #expect(lines.first == "Delete 7 posts? Visitors to blog.example will see the change.")
        #expect(lines.count { $0.hasPrefix("• “No. ") } == 5)
        #expect(lines.last == "and 2 more")
    }

    @Test func `undoing a deletion brings its row into sight`() async throws {
        let story = try await list(of: TestApp.with(posts: (1...40).map { post("No. \($0)") }))
        try await story.when { $0.actions.common.deletePressed() }
        try await story.when { $0.undo.undoPressed() }
        #expect(story.browser.model.selection?.title == "No. 1")
    }

    @Test func `the accounts that would sync an item come first among its destinations`() async throws {
        let app = try await TestApp.with(todos: [todo("Sweep")])
        _ = try await app.addBlog()
        let server = try await app.connect()
        let story = try await Story(app) { TodoDetailViewModel(id: id(1), needs: $0) }
        try await story.when { $0.actions.common.movePressed() }
        guard case .choice(let choice) = story.routes.first else { throw UnexpectedRoute() }
        #expect(choice.options.map(\.detail) == ["rest", "this computer only"])
        withExtendedLifetime(server) {}
    }

    @Test func `syncing again while offline is a remark, and no second alert`() async throws {
        let app = try TestApp()
        try await app.connect().http.stop()
        let story = try await list(of: app)
        try await story.when { $0.workspace.syncPressed() }
        #expect(story.alert?.title == "Could not sync")
        try await story.answer("OK")
        try await story.when { $0.workspace.syncPressed() }
        #expect(story.alert == nil)
        #expect(story.status == "Still offline. Your changes wait for the next sync.")
    }
}
