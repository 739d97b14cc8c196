import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternTestApp
import PosternViewModels
import PosternWording
import Synchronization
import Testing

@MainActor
struct TodoStories {
    private func list(of app: TestApp, filter: TodoFilter = .all) async throws -> Story<TodoListViewModel> {
        app.services.places.navigation.state[.todo].place = .todos(filter)
        return try await Story(app) { TodoListViewModel(state: ListState(), needs: $0) }
    }

    private func titles(_ story: Story<TodoListViewModel>) -> [String] { story.browser.model.window.rows.map(\.title) }

    /// A list of a thousand to-dos, all marked.
    private func markedList() async throws -> (TestApp, Story<TodoListViewModel>) {
        let app = try await TestApp.with(todos: (1...1000).map { todo("Step \($0)") })
        let story = try await list(of: app)
        try await story.when { $0.browser.markAllPressed() }
        return (app, story)
    }

    /// Keeps the store's writer busy until the returned closure is called, so that a change stays under way.
    private func holdWriter(of app: TestApp) async throws -> @Sendable () -> Void {
        final class Gate: Sendable {
            let isHeld = Atomic(false)
            let isOpen = Atomic(false)
        }
        let gate = Gate()
        Task {
            try await app.store.write { _ in
                gate.isHeld.store(true, ordering: .relaxed)
                while !gate.isOpen.load(ordering: .relaxed) {}
            }
        }
        try await wait { gate.isHeld.load(ordering: .relaxed) }
        return { gate.isOpen.store(true, ordering: .relaxed) }
    }

    @Test func `a to-do typed into Today is due today, and gets the cursor`() async throws {
        let app = try await TestApp.with(todos: [todo("Late", due: "2027-01-01"), todo("Later", due: "2027-02-01")])
        let story = try await list(of: app, filter: .today)
        story.viewModel.newPressed()
        try await story.enter("Sweep !2")
        #expect(titles(story) == ["Late", "Sweep"])
        story.viewModel.openPressed()
        #expect(story.routes == [.todo(id(3))])
    }

    @Test func `stepping through the views reaches the lists, as they are now`() async throws {
        let app = try await TestApp.with(todos: [todo("Sweep")])
        let story = try await list(of: app, filter: .done)
        try await app.write { [account = app.account] in
            try $0.items.add(todo("Sow") { $0.list = "Garden" }, to: account)
        }
        story.viewModel.sidebar.nextPressed()
        #expect(titles(story) == ["Sow"])
    }

    @Test func `a to-do that is due on the new day appears at midnight`() async throws {
        let app = try await TestApp.with(todos: [todo("A", due: "2027-01-15"), todo("B", due: "2027-01-16")])
        let story = try await list(of: app, filter: .today)
        #expect(titles(story) == ["A"])
        app.clock.advance(by: .seconds(12 * 3600))
        #expect(titles(story) == ["A", "B"])
    }

    @Test func `ticking many shows how far it has come, and is one step of undo`() async throws {
        let (app, story) = try await markedList()
        var shown: [String] = []
        let subscription = story.viewModel.$activity.observeChanges { shown += [$0?.message].compactMap { $0 } }
        try await story.when { $0.actions.tickPressed() }
        #expect(shown == ["Ticking"] + [200, 400, 600, 800].map { "Ticking \($0) of 1000" })
        #expect(app.state.counts.openTodos == 0)
        #expect(story.browser.model.marks == [])
        try await story.when { $0.undo.undoPressed() }
        #expect(app.state.counts.openTodos == 1000)
        subscription.cancel()
    }

    @Test func `cancelling a change to many changes none, and keeps the marks`() async throws {
        let (app, story) = try await markedList()
        let release = try await holdWriter(of: app)
        story.actions.tickPressed()
        try await wait { story.activity != nil }
        story.viewModel.cancelActivity()
        await Task { @MainActor in }.value
        release()
        try await wait { story.status != nil }
        #expect(story.status == "Cancelled. Nothing was changed.")
        #expect(try app.todos().filter(\.isCompleted) == [])
        #expect(story.browser.model.marks.count == 1000)
    }

    @Test func `leaving the screen does not cancel a change to many`() async throws {
        let (app, story) = try await markedList()
        let release = try await holdWriter(of: app)
        story.actions.tickPressed()
        try await wait { story.activity != nil }
        story.viewModel.close()
        await Task { @MainActor in }.value
        release()
        try await wait { app.state.counts.openTodos == 0 }
    }

    @Test func `an open to-do is ticked, dated and given a subtask`() async throws {
        let app = try await TestApp.with(todos: [todo("Sweep", due: "2027-01-15") { $0.recurrence = "FREQ=WEEKLY" }])
        let story = try await Story(app) { TodoDetailViewModel(id: id(1), needs: $0) }
        try await story.when { $0.actions.tickPressed() }
        #expect(story.status == "Done. It is next due Fri 22 Jan 2027.")

        try await story.when { $0.actions.postponePressed() }
        try await story.enter("someday")
        #expect(story.prompt != nil)
        try await story.enter("1 March")
        try await story.when { $0.actions.newSubtaskPressed() }
        try await story.enter("Mop")
        let lines = story.paragraphs.map(\.plainText)
        #expect(lines.contains("Due       Mon 1 Mar 2027"))
        #expect(lines.suffix(2) == ["1 subtask", "[ ] Mop"])
        #expect(story.routes == [])
    }

    @Test func `a daily to-do that is a week late is offered one step to catch up`() async throws {
        let app = try await TestApp.with(todos: [
            todo("Pill", due: "2027-01-08T08:00Z") { $0.recurrence = "FREQ=DAILY" }
        ])
        let story = try await Story(app) { TodoDetailViewModel(id: id(1), needs: $0) }
        try await story.when { $0.actions.tickPressed() }
        #expect(story.status == "Done. It is next due Sat 9 Jan 2027 08:00. Press ; to catch up.")
        try await story.when { $0.actions.series.catchUpPressed() }
        #expect(story.status == "Caught up. It is next due Fri 15 Jan 2027 08:00.")

        try await story.when { $0.actions.postponePressed() }
        try await story.enter("tomorrow")
        #expect(story.paragraphs.map(\.plainText).contains("Due       Sat 16 Jan 2027 08:00"))
        try await story.when { $0.actions.series.skipPressed() }
        #expect(story.status == "Skipped. It is next due Sun 17 Jan 2027 08:00.")
    }

    @Test func `a to-do made from a post leads back to it`() async throws {
        let app = try await TestApp.with(posts: [post("Soup"), post("Rye")])
        try await Story(app) { PostDetailViewModel(id: id(2), needs: $0) }.when { $0.actions.makeTodoPressed() }
        let story = try await Story(app) { TodoDetailViewModel(id: id(1), needs: $0) }
        story.viewModel.openPostPressed()
        #expect(story.routes == [.post(id(2))])
    }

    @Test func `a post gets no second to-do while its first is open`() async throws {
        let app = try await TestApp.with(posts: [post("Rye")])
        let story = try await Story(app) { PostDetailViewModel(id: id(1), needs: $0) }
        try await story.when { $0.actions.makeTodoPressed() }
        try await story.when { $0.actions.makeTodoPressed() }
        #expect(story.status == "There is an open to-do for it already.")
        #expect(try app.todos().count == 1)

        try await Story(app) { TodoDetailViewModel(id: id(1), needs: $0) }.when { $0.actions.tickPressed() }
        try await story.when { $0.actions.makeTodoPressed() }
        #expect(try app.todos().count == 2)
    }
}
