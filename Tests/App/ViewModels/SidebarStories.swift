import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternTestApp
import PosternViewModels
import PosternWording
import Testing

@MainActor
struct SidebarStories {
    private func posts(of app: TestApp) async throws -> Story<PostListViewModel> {
        try await Story(app) { PostListViewModel(state: ListState(), needs: $0) }
    }

    private func todos(of app: TestApp) async throws -> Story<TodoListViewModel> {
        try await Story(app) { TodoListViewModel(state: ListState(), needs: $0) }
    }

    private func entries(of sidebar: Sidebar?) -> [String] {
        sidebar?.model.items.map { $0.count > 0 ? "\($0.title) \($0.count)" : $0.title } ?? []
    }

    @Test func `each site has its drafts and comments, with counts that follow the store`() async throws {
        let app = try await TestApp.with()
        let blog = try await app.addBlog()
        let story = try await posts(of: app)
        try await app.write { transaction in
            _ = try transaction.items.add(post("Live") { $0.isStarred = true }, to: blog.id)
            _ = try transaction.items.add(post("Rough") { $0.status = .draft }, to: blog.id)
        }
        #expect(
            entries(of: story.sidebar) == [
                "All", "Unread 2", "Starred 1", "blog.example 2", "Drafts 1", "Scheduled", "Published", "Comments",
                "Trash",
            ])

        try await story.when { $0.sidebar?.model.move(to: .posts(.status(.draft), account: blog.id)) }
        #expect(story.browser.model.window.rows.map(\.title) == ["Rough"])
        #expect(story.sidebar?.heading.map(\.text) == ["blog.example › ", "Drafts"])
        try await story.when { $0.sidebar?.model.move(to: .comments(blog.id)) }
        #expect(story.sidebar?.peek.pane.paragraphs.map(\.plainText) == ["No comment is waiting."])
        try await story.when { $0.sidebar?.openPressed() }
        #expect(story.routes == [.workspace(.moderation(in: blog.id))])
    }

    @Test func `a new to-do takes the tag in view, which stays while the person is there`() async throws {
        let app = try await TestApp.with(todos: [todo("Sow", due: "2027-01-15") { $0.tags = ["garden"] }, todo("Pay")])
        let story = try await todos(of: app)
        #expect(
            entries(of: story.sidebar) == [
                "Today 1", "Upcoming", "Overdue", "Later", "All 2", "Done", "Tags", "#garden 1", "Trash",
            ])
        try await story.when { $0.sidebar.model.move(to: .todos(.tag("garden"))) }
        try await story.when { $0.actions.tickPressed() }
        #expect(story.sidebar.place == .todos(.tag("garden")))

        try await story.when { $0.newPressed() }
        try await story.enter("Weed")
        #expect(try app.todos().first { $0.title == "Weed" }?.tags == ["garden"])
    }

    @Test func `a search is saved under a name, shown again, and removed`() async throws {
        let app = try await TestApp.with(posts: [post("Rye bread"), post("Tides")])
        let story = try await posts(of: app)
        let sidebar = try #require(story.sidebar)
        try await story.when { $0.browser.searchPressed() }
        try await story.enter("bread")
        try await story.when { $0.saveSearchPressed() }
        try await story.enter("Baking")
        #expect(sidebar.place == .search("Baking"))

        story.viewModel.close()
        let reopened = try await posts(of: app)
        #expect(reopened.browser.model.window.rows.map(\.title) == ["Rye bread"])
        try await reopened.when { $0.browser.clearPressed() }
        #expect(sidebar.place == .posts(.all))

        try await reopened.when { $0.sidebar?.model.move(to: .search("Baking")) }
        try await reopened.when { $0.sidebar?.searches.removePressed() }
        try await reopened.answer("Remove")
        #expect(!entries(of: reopened.sidebar).contains("Baking"))
        #expect(reopened.browser.model.window.count == 2)
    }

    @Test(arguments: PostOrder.allCases)
    func `a post that is read stays in Unread until the person leaves it`(order: PostOrder) async throws {
        let app = try await TestApp.with(posts: [post("A"), post("B"), post("C")])
        app.settings[.postOrder] = order
        let story = try await posts(of: app)
        try await story.when { $0.sidebar?.model.move(to: .posts(.unread)) }
        let titles = story.browser.model.window.rows.map(\.title)
        for _ in 1...2 {
            try await story.when { $0.actions.toggleReadPressed() }
            story.browser.model.move(.down)
        }
        #expect(story.browser.model.window.rows.map(\.title) == titles)
        #expect(story.browser.model.window.rows.map(\.isUnread) == [false, false, true])
        #expect(story.browser.model.window.count == 3)

        try await story.when { $0.sidebar?.previousPressed() }
        try await story.when { $0.sidebar?.nextPressed() }
        #expect(story.browser.model.window.rows.map(\.title) == [titles[2]])
    }

    @Test func `a saved search keeps the view that it was made in`() async throws {
        let app = try await TestApp.with(posts: [post("Rye, rough") { $0.status = .draft }, post("Rye, out")])
        let story = try await posts(of: app)
        try await story.when { $0.sidebar?.model.move(to: .posts(.status(.draft), account: app.account)) }
        try await story.when { $0.browser.searchPressed() }
        try await story.enter("rye")
        try await story.when { $0.saveSearchPressed() }
        try await story.enter("Unfinished")
        #expect(story.sidebar?.place == .search("Unfinished"))
        #expect(story.browser.model.window.rows.map(\.title) == ["Rye, rough"])
    }

    @Test func `a new to-do that the view does not show is said to be elsewhere`() async throws {
        let story = try await todos(of: TestApp.with())
        try await story.when { $0.sidebar.model.move(to: .todos(.overdue)) }
        try await story.when { $0.newPressed() }
        try await story.enter("Weed")
        #expect(story.status == "Added “Weed”. It is not in this view.")
    }

    @Test func `with posts marked, only those are marked as read`() async throws {
        let app = try await TestApp.with(posts: [post("A"), post("B")])
        let story = try await posts(of: app)
        story.browser.markPressed()
        try await story.when { $0.markAllReadPressed() }
        #expect(app.state.counts.unreadPosts == 1)
        #expect(story.browser.model.marks.isEmpty)
    }

    @Test func `a place that is no longer there gives way to All`() async throws {
        let app = try await TestApp.with(todos: [todo("Pay")])
        app.services.places.navigation.state[.todo].place = .todos(.list("Another person's"))
        let story = try await todos(of: app)
        #expect(story.sidebar.place == .todos(.all))
        #expect(story.browser.model.window.rows.map(\.title) == ["Pay"])
    }

    @Test func `marking all as read is one step, and touches only the list in view`() async throws {
        let app = try await TestApp.with(posts: [
            post("A") { $0.isStarred = true }, post("B") { $0.isStarred = true }, post("C"),
        ])
        let story = try await posts(of: app)
        try await story.when { $0.sidebar?.model.move(to: .posts(.starred)) }
        try await story.when { $0.markAllReadPressed() }
        #expect(story.status == "Marked 2 posts as read. Press u to undo.")
        #expect(try app.posts().filter(\.isUnread).map(\.title) == ["C"])
        try await story.when { $0.undo.undoPressed() }
        #expect(app.state.counts.unreadPosts == 3)
    }
}
