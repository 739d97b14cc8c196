import Foundation
import PosternModel
import PosternServices
import PosternStore
import PosternSync
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct HistoryTests {
    private func versions(of number: Int, in app: TestApp) throws -> [ItemVersion] {
        var all: [ItemVersion] = []
        try app.services.posts.items.history.forEachVersion(of: id(number)) { all.append($0) }
        return all
    }

    private func edit(_ number: Int, in app: TestApp, _ change: @escaping @Sendable (inout PostContent) -> Void)
        async throws
    {
        let posts = app.services.posts.items
        _ = try await posts.edit(posts.require(id(number), in: app.state.loggedInAccounts).first, change)
    }

    /// A post whose title is in conflict: Base was changed to Mine here, and to Theirs on the server.
    private func conflicted() async throws -> (app: TestApp, blog: Account, issue: SyncIssue) {
        let app = try TestApp()
        let blog = try await app.addBlog()
        try await app.write { try $0.incoming.receive(RemoteItem(id: "1", content: post("Base")), in: blog.id) }
        try await edit(1, in: app) { $0.title = "Mine" }
        try await app.write { try $0.incoming.receive(RemoteItem(id: "1", content: post("Theirs")), in: blog.id) }
        return (app, blog, try #require(try app.services.syncIssues.all(in: [blog.id]).readNow().first))
    }

    @Test func `an item that was never changed has one version, and marks add none`() async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: "Flour")])
        try await app.services.posts.marks.toggleStar(
            app.services.posts.items.require(id(1), in: app.state.loggedInAccounts))
        #expect(try versions(of: 1, in: app).map(\.text) == [ItemText(title: "Rye", body: "Flour", format: .text)])
    }

    @Test func `an edit, an undo and a sync each keep what they replace`() async throws {
        let app = try TestApp()
        let server = try await app.connect(posts: #"[{"id": 1, "title": "Rye", "body": "one"}]"#)
        try await edit(1, in: app) { $0.body = "two" }
        _ = try await app.services.undo.go(.undo)
        server.edit { $0["posts"]?[0]["title"] = .string("Rye loaf") }
        await app.services.syncScheduler.syncAll()?.value
        let all = try versions(of: 1, in: app)
        #expect(
            all.map { "\($0.header.number) \($0.text.title): \($0.text.body)" } == [
                "4 Rye loaf: one", "3 Rye: one", "2 Rye: two", "1 Rye: one",
            ])
        #expect(all.map(\.header.origin) == [.sync, .undo, .edit, nil])
    }

    @Test func `Markdown that a server's HTML replaces is kept, with its format`() async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: "*Slow*") { $0.format = .markdown }])
        try await edit(1, in: app) { $0 = $0.with(ItemText(title: "Rye", body: "<em>Slow</em>", format: .html)) }
        #expect(try versions(of: 1, in: app).last?.text == ItemText(title: "Rye", body: "*Slow*", format: .markdown))
    }

    @Test(arguments: [
        ("Mine", ["Mine", "Theirs", "Mine", "Base"]), ("Theirs", ["Theirs", "Mine", "Base"]),
        ("Ours", ["Ours", "Theirs", "Mine", "Base"]),
    ])
    func `both sides of a conflict are kept, whichever is chosen`(chosen: String, titles: [String]) async throws {
        let (app, blog, issue) = try await conflicted()
        try await app.services.syncIssues.resolve(issue, in: blog, as: .values([.title: .text(chosen)]))
        #expect(try versions(of: 1, in: app).map(\.text.title) == titles)
    }

    @Test func `a side of a conflict that the server replaces again is kept`() async throws {
        let (app, blog, _) = try await conflicted()
        try await app.write { try $0.incoming.receive(RemoteItem(id: "1", content: post("Again")), in: blog.id) }
        #expect(try versions(of: 1, in: app).map(\.text.title).contains("Theirs"))
    }

    @Test func `a history moves with its post`() async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: "one")])
        let blog = try await app.addBlog()
        try await edit(1, in: app) { $0.body = "two" }
        try await app.services.posts.items.move(
            app.services.posts.items.require(id(1), in: app.state.loggedInAccounts), to: blog)
        #expect(try versions(of: 2, in: app).map(\.text.body) == ["two", "one"])
    }

    @Test func `a thousand saves cost far less than a thousand copies, and each can be read`() async throws {
        let paragraphs = (1...400).map { "Paragraph \($0) says \($0 * 7919) things about rye and how it rises." }
        let body: @Sendable (Int) -> String = {
            (["Save \($0)"] + paragraphs + ["End \($0)"]).joined(separator: "\n\n")
        }
        let app = try await TestApp.with(posts: [post("Rye", body: body(0))])
        func size() throws -> Int {
            try FileManager.default.contentsOfDirectory(atPath: app.folder.path).filter { $0.hasPrefix("postern.db") }
                .reduce(0) { try $0 + Data(contentsOf: URL(filePath: "\(app.folder.path)/\($1)")).count }
        }
        let before = try size()
        try await app.write { transaction in
            for save in 1...1000 { try transaction.items.change(PostContent.self, id(1)) { $0.body = body(save) } }
        }
        #expect(try size() - before < 20 * body(0).utf8.count)
        #expect(try versions(of: 1, in: app).map(\.text.body) == (0...1000).reversed().map(body))
    }

    @Test func `reading a post is no change to it, and its change time never decreases`() async throws {
        let app = try await TestApp.with(posts: [post("Rye")])
        let created = try app.posts()[0].modified
        app.clock.advance(by: .seconds(60))
        try await app.services.posts.marks.markAsReadOnOpening(id(1))
        #expect(try app.posts()[0].modified == created)

        let setBack = try Store(folder: app.folder.path) { created - 3600 }
        try await setBack.write { try $0.items.change(PostContent.self, id(1)) { $0.title = "Later" } }
        #expect(try app.posts()[0].modified > created)
    }
}
