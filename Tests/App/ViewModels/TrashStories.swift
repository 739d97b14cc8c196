import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternSync
import PosternTestApp
import PosternTestSupport
import PosternViewModels
import PosternWording
import Testing

@MainActor
struct TrashStories {
    private func labels(_ story: Story<TrashViewModel>) -> [String] { story.list.window.rows.map(\.label) }

    @Test func `a sync that removes much says so until the trash is seen, and one key brings it all back`() async throws
    {
        let app = try TestApp()
        let rows = (1...7).map { #"{"id": \#($0), "title": "Step \#($0)"}"# }
        let server = try await app.connect(todos: "[\(rows.joined(separator: ","))]")
        try await app.services.todos.items.delete(
            app.services.todos.items.require(id(7), in: app.state.loggedInAccounts))
        await app.services.syncScheduler.syncAll()?.value
        server.edit { $0["todos"] = [] }

        let list = try await Story(app) { PostListViewModel(state: ListState(), needs: $0) }
        try await list.when { $0.workspace.syncPressed() }
        #expect(list.status == "The sync removed 6 items. Press T for the trash.")
        #expect(list.header.status.value.hasPrefix("sync removed 6 · "))
        #expect(list.workspace.needsLookAtTrash)

        let trash = try await Story(app, make: TrashViewModel.init)
        #expect(!list.workspace.needsLookAtTrash)
        #expect(trash.detail.paragraphs.first?.plainText.contains("stopped listing it on 15 Jan 2027 12:00") == true)
        try await trash.when { $0.restoreTogetherPressed() }
        #expect(trash.status == "Restored 6 to-dos. Press u to undo.")
        #expect(labels(trash) == ["Step 7"])
        await app.services.syncScheduler.syncAll()?.value
        await app.services.syncScheduler.syncAll()?.value
        #expect(server.rows(of: "todos").count == 6)
    }

    @Test func `restoring to a server that has no drafts asks first`() async throws {
        let app = try TestApp()
        let server = try await app.connect(posts: #"[{"id": 1, "title": "Rye"}]"#)
        server.edit { $0["posts"] = [] }
        await app.services.syncScheduler.syncAll()?.value
        let trash = try await Story(app, make: TrashViewModel.init)
        try await trash.when { $0.restorePressed() }
        #expect(trash.alert?.message.hasPrefix("Restore “Rye”? Visitors to") == true)
        try await trash.answer("Cancel")
        #expect(labels(trash) == ["Rye"])
    }

    @Test func `removing for good asks, and the first button keeps everything`() async throws {
        let app = try await TestApp.with(posts: [post("Rye"), post("Soup"), post("Tea")])
        try await app.write { for number in 1...3 { try $0.items.delete(PostContent.self, id(number)) } }
        let trash = try await Story(app, make: TrashViewModel.init)
        try await trash.when { $0.purgePressed() }
        #expect(trash.alert?.title == "Remove “Tea” for good?")
        #expect(trash.alert?.buttons.first == .cancel)
        try await trash.answer("Remove for good")
        #expect(labels(trash) == ["Soup", "Rye"])

        try await trash.when { $0.emptyPressed() }
        try await trash.answer("Cancel")
        #expect(labels(trash) == ["Soup", "Rye"])
        try await trash.when { $0.emptyPressed() }
        try await trash.answer("Remove for good")
        #expect(trash.status == "Removed 2 items for good.")
    }

    @Test func `undoing a creation keeps a text that was rewritten since, and says so`() async throws {
        let app = try await TestApp.with()
        let list = try await Story(app) { PostListViewModel(state: ListState(), needs: $0) }
        _ = try await app.services.posts.items.add(post("Rye"), to: app.state.loggedInAccounts[0])
        try await app.write { try $0.items.change(PostContent.self, id(1)) { $0.body = "An hour's work" } }
        try await list.when { $0.undo.undoPressed() }
        #expect(try app.posts().map(\.body) == ["An hour's work"])
        #expect(list.status == "Kept as it is, since it has been changed again after: add “Rye”.")
    }

    @Test func `a version is shown as what it changed, and is restored as a new one`() async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: "Flour\nWater")])
        try await app.write { try $0.items.change(PostContent.self, id(1)) { $0.body = "Flour\nMilk" } }
        let history = try await Story(app) { HistoryViewModel(id: id(1), items: $0.posts.items, needs: $0) }
        #expect(history.title == "History of “Rye”")
        #expect(history.detail.paragraphs == DiffLayout.paragraphs(from: "Flour\nWater", to: "Flour\nMilk"))
        #expect(!history.canRestore)
        #expect(!history.hasRevisions)
        try await history.when { $0.wholeTextPressed() }
        #expect(history.detail.paragraphs.map(\.plainText) == ["Rye", "", "Flour", "Milk"])

        try await history.when { $0.list.move(.down) }
        try await history.when { $0.restorePressed() }
        #expect(try app.posts().map(\.body) == ["Flour\nWater"])
        #expect(history.list.window.rows.map(\.id) == ["3", "2", "1"])
        #expect(history.list.selection?.id == "3")
        try await history.when { $0.undo.undoPressed() }
        #expect(try app.posts().map(\.body) == ["Flour\nMilk"])
    }

    @Test func `a tick that was undone is not taken for its repeating to-do`() async throws {
        let app = try await TestApp.with(todos: [todo("Sweep", due: "2027-01-15") { $0.recurrence = "FREQ=WEEKLY" }])
        try await Story(app) { TodoDetailViewModel(id: id(1), needs: $0) }.when { $0.actions.tickPressed() }
        _ = try await app.services.undo.go(.undo)
        let trash = try await Story(app, make: TrashViewModel.init)
        #expect(trash.list.window.rows.map(\.isTick) == [true])
        #expect(trash.detail.paragraphs.contains { $0.plainText.hasPrefix("It is one tick of a repeating to-do") })
    }
}
