import PosternKit
import PosternKitTesting
import PosternModel
import PosternServices
import PosternStore
import PosternTestApp
import PosternTestSupport
import Testing

/// Each coordinator's routes, followed by typing the keys that send them.
@MainActor
struct CoordinatorTests {
    /// The screens above the first, after `keys`. Esc is then pressed until they have gone.
    private func screens(after keys: Keystrokes..., on driver: Driver) async -> [String] {
        for key in keys { await driver.type(key) }
        let opened = Array(driver.stack.dropFirst())
        for _ in opened { await driver.type(.escape) }
        return opened
    }

    @Test func `the app shows the login screen or the workspace, as the store says`() async throws {
        let app = try await TestApp.with()
        let driver = await app.start()
        #expect(driver.stack == ["PostListScreen"])
        await driver.type("a")
        try await app.write { [id = app.account] in try $0.accounts.logOut(id) }
        #expect(driver.stack == ["LoginScreen"])
        try await app.write { [id = app.account] in try $0.accounts.logIn(id, stays: true) }
        #expect(driver.stack == ["PostListScreen"])
    }

    @Test func `login leads to signing up and to resetting, and back`() async throws {
        let driver = try await TestApp().start()
        await driver.click(on: "Sign up")
        #expect(driver.stack == ["LoginScreen", "SignUpScreen"])
        await driver.type(.escape)
        await driver.click(on: "Forgot password")
        #expect(driver.stack == ["LoginScreen", "ForgotPasswordScreen"])
        await driver.type(.escape)
        #expect(driver.stack == ["LoginScreen"])
    }

    @Test func `signing up for a second account takes every form away, and shows the code beneath`() async throws {
        let driver = try await TestApp.with().start()
        await driver.type("a", "n")
        await driver.click(on: "Sign up")
        #expect(driver.stack == ["PostListScreen", "AccountsScreen", "LoginScreen", "SignUpScreen"])
        await driver.type("zoe@example.org", .enter, "zoe", .enter, "correct horse", .enter, "correct horse", .enter)
        #expect(driver.stack == ["PostListScreen", "AccountsScreen"])
        #expect(driver.screen.contains("Your recovery code"))
    }

    @Test(arguments: [("1", "PostListScreen"), ("2", "TodoListScreen")])
    func `the workspace reaches every other screen from either list`(tab: String, root: String) async throws {
        let driver = try await TestApp.with().start()
        await driver.type("\(tab)")
        #expect(await screens(after: "a", on: driver) == ["AccountsScreen"])
        #expect(await screens(after: "A", on: driver) == ["AuthorsScreen"])
        #expect(await screens(after: "c", on: driver) == ["ChangesScreen"])
        #expect(await screens(after: "C", on: driver) == ["CommentsScreen"])
        #expect(await screens(after: "T", on: driver) == ["TrashScreen"])
        #expect(await screens(after: ",", on: driver) == ["SettingsScreen"])
        #expect(await screens(after: .left, "/", on: driver) == ["PickerScreen"])
        #expect(await screens(after: .end, .enter, on: driver) == ["TrashScreen"])
        await driver.type(.escape)
        #expect(
            await screens(after: tab == "1" ? "n" : "N", on: driver) == [
                tab == "1" ? "PostEditorScreen" : "EditorScreen"
            ])
        #expect(driver.stack == [root])
    }

    @Test func `an item leads to its comments, its links, its editor and the post that it came from`() async throws {
        let driver = try await TestApp.with(posts: [post("Rye", body: "https://example.org")]).start()
        #expect(await screens(after: .enter, "C", on: driver) == ["PostDetailScreen", "CommentsScreen"])
        #expect(await screens(after: .enter, "y", on: driver) == ["PostDetailScreen", "PickerScreen"])
        #expect(await screens(after: .enter, "e", on: driver) == ["PostDetailScreen", "PostEditorScreen"])
        #expect(await screens(after: .enter, "H", on: driver) == ["PostDetailScreen", "HistoryScreen"])
        #expect(await screens(after: "H", on: driver) == ["HistoryScreen"])
        await driver.type("t", "2")
        #expect(await screens(after: .enter, "H", on: driver) == ["TodoDetailScreen", "HistoryScreen"])
        #expect(await screens(after: "H", on: driver) == ["HistoryScreen"])
        #expect(await screens(after: .enter, .enter, on: driver) == ["TodoDetailScreen", "PostDetailScreen"])
        #expect(await screens(after: .enter, "e", on: driver) == ["TodoDetailScreen", "EditorScreen"])
    }

    @Test func `deleting an open item returns to the list, which says so`() async throws {
        let driver = try await TestApp.with(posts: [post("Rye")]).start()
        await driver.type(.enter, "d")
        #expect(driver.stack == ["PostListScreen"])
        #expect(driver.screen.contains("Deleted “Rye”"))
    }

    @Test func `the editor leaves the cursor on what was saved`() async throws {
        let driver = try await TestApp.with(todos: [todo("First", due: "2027-01-01")]).start()
        await driver.type("2", "N", "Second", .control("s"))
        #expect(driver.stack == ["TodoListScreen"])
        #expect(driver.selectedLine.contains("Second"))
        #expect(driver.screen.contains("Saved."))
    }

    @Test func `settings lead to the accounts, and narrowing closes only those`() async throws {
        let driver = try await TestApp.with().start()
        await driver.type(",", .end, .enter)
        #expect(driver.stack == ["PostListScreen", "SettingsScreen", "AccountsScreen"])
        await driver.type(.enter)
        #expect(driver.stack == ["PostListScreen", "SettingsScreen"])
    }

    @Test func `an account that is logged out asks only for its password`() async throws {
        let app = try await TestApp.with()
        try await app.connect()
        let driver = await app.start()
        await driver.type("a", "l", .enter)
        #expect(driver.stack == ["PostListScreen", "AccountsScreen", "ReloginScreen"])
        await driver.type("correct horse", .enter)
        #expect(driver.stack == ["PostListScreen", "AccountsScreen"])
    }

    @Test func `changes lead to a conflict, to its third version, and back with the decision`() async throws {
        let app = try TestApp()
        let server = try await app.connect(posts: #"[{"id": 1, "title": "Base"}]"#)
        try await app.write { try $0.items.change(PostContent.self, id(1)) { $0.title = "Mine" } }
        server.edit { $0["posts"]?[0]["title"] = .string("Theirs") }
        let driver = await app.start()
        await driver.type("c", .enter, "e")
        #expect(driver.stack == ["PostListScreen", "ChangesScreen", "ConflictScreen", "ConflictEditScreen"])
        await driver.type(.control("u"), "Ours", .enter)
        await driver.wait { driver.screen.contains("Save these choices?") }
        await driver.type(.enter)
        await driver.wait { driver.screen.contains("Resolved.") }
        #expect(await screens(after: .enter, on: driver) == ["ChangesScreen", "PostDetailScreen"])
        #expect(try app.posts().map(\.title) == ["Ours"])
    }

    @Test func `changes lead to a disputed deletion, and back with the decision`() async throws {
        let app = try TestApp()
        let server = try await app.connect(posts: #"[{"id": 1, "title": "Base"}]"#)
        try await app.write { try $0.items.change(PostContent.self, id(1)) { $0.body = "At stake" } }
        server.edit { $0["posts"] = [] }
        let driver = await app.start()
        await driver.type("c", .enter)
        #expect(driver.stack == ["PostListScreen", "ChangesScreen", "DisputedDeletionScreen"])
        #expect(driver.screen.contains("At stake"))
        await driver.type(.enter, .enter)
        await driver.wait { driver.stack.last == "ChangesScreen" }
        #expect(try app.posts().map(\.body) == ["At stake"])
    }

    @Test func `a screen that is popped is freed, with its view model`() async throws {
        let driver = try await TestApp.with(posts: [post("Rye")], todos: [todo("Sweep")]).start(columns: 160)
        let ways: [Keystrokes] = [.enter, "a", "A", "c", "C", "e", "T", "H"]
        for way in ways {
            await driver.type(way)
            weak let viewModel = driver.application.screens.last?.viewModel
            await driver.type(.escape)
            await driver.wait { viewModel == nil }
        }
        for tab: Keystrokes in ["2", "1"] {
            weak let viewModel = driver.application.screens.last?.viewModel
            await driver.type(tab)
            await driver.wait { viewModel == nil }
        }
    }
}
