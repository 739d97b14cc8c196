import Foundation
import PosternKit
import PosternKitTesting
import PosternModel
import PosternTestApp
import PosternTestSupport
import PosternWording
import Testing

@MainActor
struct MonkeyTests {
    /// A screen, and the keys that lead there from the list of posts.
    struct Start: CustomTestStringConvertible {
        let screen: String
        let keys: [Key]

        init(_ screen: String, _ letters: String, _ more: Key...) {
            self.screen = screen
            keys = letters.map { $0 == "\n" ? .enter : .character($0) } + more
        }

        var testDescription: String { "\(screen) by \(keys.map(\.label).joined())" }
    }

    nonisolated private static let starts: [Start] = [
        Start("PostListScreen", ""), Start("PostListScreen", "v"), Start("PostDetailScreen", "/Rye\n\n"),
        Start("PostEditorScreen", "n"), Start("PostPreviewScreen", "n", .control("p")), Start("FollowScreen", "F"),
        Start("FeedEditScreen", "v/Crumb\nve"), Start("CommentsScreen", "C"), Start("HistoryScreen", "/Mine\nH"),
        Start("TrashScreen", "T"), Start("ConflictScreen", "c\n"), Start("ConflictEditScreen", "c\ne"),
        Start("TodoListScreen", "2"), Start("TodoListScreen", "2D", .tab), Start("TodoDetailScreen", "2\n"),
        Start("EditorScreen", "2e"), Start("AccountsScreen", "a"),
    ]

    /// The keys of every action, but for those that quit or stop the process, and more of those that lead on.
    private static let keys: [Key] = {
        let ending = [Action.quit, .quitAnywhere, .suspend].flatMap(\.defaultKeys)
        var keys: [Key] = []
        for key in (Action.standard + Action.postern).flatMap(\.defaultKeys) where !(ending + keys).contains(key) {
            keys.append(key)
        }
        return keys + "é東".map(Key.character) + [.backspace] + [[Key]](repeating: [.enter, .escape], count: 4).joined()
    }()

    @Test(arguments: starts, simulationSeeds(1))
    func `random keys and resizes neither crash nor strand the person`(start: Start, seed: Int) async throws {
        let (app, servers) = try await filledApp()
        let driver = await app.start()
        for key in start.keys { await driver.type(.key(key)) }
        try #require(driver.stack.last == start.screen, "\(driver.screen)")

        var random = SeededGenerator(
            seed: seed * 100 + start.testDescription.unicodeScalars.reduce(0) { $0 + Int($1.value) })
        for _ in 1...200 {
            switch Int.random(in: 1...25, using: &random) {
            case 1:
                await driver.resize(
                    columns: .random(in: 1...180, using: &random), rows: .random(in: 1...30, using: &random))
            case 2: await driver.paste("dq\n\u{1B}[31m")
            default: await driver.type(.key(Self.keys[.random(in: Self.keys.indices, using: &random)]))
            }
        }
        await driver.resize(columns: 80, rows: 24)
        for _ in 1...30 {
            // An editor asks before it lets go of what was typed.
            if driver.screen.contains("Discard your changes?") { await driver.type(.right, .enter) }
            await driver.type(.escape)
        }
        #expect(
            driver.stack.count == 1 && driver.application.exit == nil && driver.screen.contains("? help"),
            "\(driver.screen)")
        withExtendedLifetime(servers) {}
    }

    /// Posts, a project, a feed, a site, and a server with which one post is in conflict.
    private func filledApp() async throws -> (TestApp, servers: [AnyObject]) {
        let app = try await TestApp.with(
            posts: [post("買い物 🍵", body: "https://example.org\n\n# Text\n\n![A loaf](https://a.test/a.png)"), post("")],
            todos: [todo("Sweep", due: "2027-01-15") { $0.recurrence = "FREQ=DAILY" }, todo("Gone")])
        let parent = try #require(app.todos().first).uuid
        try await app.write { [account = app.account] transaction in
            try transaction.items.add(todo("Find the broom") { $0.parent = parent }, to: account)
            try transaction.items.delete(TodoContent.self, id(2))
        }
        let feeds = try FeedServer(["/feed": .rss(titled: "Rye", "Spelt")])
        try await app.follow(feeds, folder: "Food")
        let server = try await app.connect(
            posts: #"[{"id": 1, "userId": 1, "title": "Live"}]"#, comments: #"[{"id": 1, "postId": 1, "body": "Hi"}]"#)
        let live = try #require(app.posts().first { $0.title == "Live" })
        try await app.write { try $0.items.change(PostContent.self, live.id) { $0.title = "Mine" } }
        server.edit { $0["posts"]?[0]["title"] = .string("Theirs") }
        _ = try await app.addSite(categories: ["Food"])
        return (app, [feeds, server])
    }
}
