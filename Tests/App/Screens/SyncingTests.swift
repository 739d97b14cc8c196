import PosternKit
import PosternKitTesting
import PosternModel
import PosternStore
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct SyncingTests {
    @Test func `an edit is sent soon, and the server is asked again at the interval`() async throws {
        let app = try TestApp()
        let server = try await app.connect(todos: #"[{"id": 1, "title": "Sweep", "completed": false}]"#)
        let driver = await app.start()
        await driver.type("2", .space)
        #expect(driver.lines[0].contains("1 waiting"))
        app.clock.advance(by: .seconds(3))
        await app.finishSyncing(driver)
        #expect(server.rows(of: "todos")[0]["completed"] == .bool(true) && driver.lines[0].contains("synced 12:00"))
        server.edit { $0["todos"]?[0]["title"] = .string("Mop") }
        app.clock.advance(by: .seconds(15 * 60))
        await app.finishSyncing(driver)
        #expect(driver.selectedLine.contains("Mop"))
    }

    @Test func `a failed send is tried again by itself`() async throws {
        let app = try TestApp()
        let server = try await app.connect(todos: #"[{"id": 1, "title": "Sweep", "completed": false}]"#)
        let driver = await app.start()
        server.intercept { _ in .json("{}", status: 503) }
        await driver.type("2", .space)
        app.clock.advance(by: .seconds(3))
        await app.finishSyncing(driver)
        #expect(driver.lines[0].contains("1 waiting · sync failed"))
        server.intercept(nil)
        app.clock.advance(by: .seconds(120))
        await app.finishSyncing(driver)
        #expect(server.rows(of: "todos")[0]["completed"] == .bool(true))
    }

    @Test func `a conflict shows both sides, and each field is decided on its own`() async throws {
        let app = try TestApp()
        let server = try await app.connect(posts: #"[{"id": 1, "title": "Base", "body": "same\nbase"}]"#)
        try await app.write {
            try $0.items.change(PostContent.self, ItemID(rawValue: 1)) {
                ($0.title, $0.body) = ("My title", "same\nmy line")
            }
        }
        server.edit {
            $0["posts"]?[0].merge(["title": .string("Their title"), "body": .string("same\ntheir line")]) { $1 }
        }
        let driver = await app.start()
        #expect(driver.lines[0].contains("1 conflict"))
        await driver.type("c", .enter)
        #expect(driver.lines.contains { $0.contains("My title") && $0.contains("Their title") })
        await driver.type("t", "e", .control("s"))
        #expect(driver.words.contains("Take out the lines that mark"))
        await driver.type(.enter, .escape, "m", .enter)
        await driver.wait { driver.stack.last == "ChangesScreen" }
        await driver.type(.escape, "r")
        #expect(
            ["title", "body"].map { server.rows(of: "posts")[0][$0] } == [
                .string("Their title"), .string("same\nmy line"),
            ])
        #expect(driver.lines[0].contains("synced"))
    }

    @Test func `a refused edit shows the server's reason, and can be discarded`() async throws {
        let app = try TestApp()
        let server = try await app.connect(todos: #"[{"id": 1, "title": "Sweep", "completed": false}]"#)
        server.intercept { $0.method == "GET" ? nil : .json(#"{"error": "Not on Fridays"}"#, status: 422) }
        let driver = await app.start()
        await driver.type("2", .space, "r", "c")
        #expect(driver.selectedLine.contains("refused") && driver.words.contains("Not on Fridays"))
        await driver.type("d")
        #expect(try app.todos().map { $0.isCompleted || $0.isPending } == [false])
    }

    @Test func `an edit syncs only its own account, and does not put off the others`() async throws {
        let app = try TestApp()
        let server = try await app.connect(todos: #"[{"id": 1, "title": "Sweep", "completed": false}]"#)
        let other = try await app.connect()
        let driver = await app.start()
        let asked = other.requests.count
        await driver.type("2")
        app.clock.advance(by: .seconds(14 * 60))
        await driver.type(.space)
        app.clock.advance(by: .seconds(3))
        await app.finishSyncing(driver)
        #expect(other.requests.count == asked && server.rows(of: "todos")[0]["completed"] == .bool(true))
        app.clock.advance(by: .seconds(60))
        await app.finishSyncing(driver)
        #expect(other.requests.count > asked)
    }

    @Test func `a refused reply can be opened and mended`() async throws {
        let app = try TestApp()
        let server = try await app.connect(posts: #"[{"id": 1, "title": "Rye", "body": ""}]"#)
        server.intercept { $0.method == "GET" ? nil : .json(#"{"error": "Too short"}"#, status: 422) }
        let driver = await app.start()
        await driver.type(.enter, "R", "Yes", .control("s"), .enter, .escape, "r")
        await app.finishSyncing(driver)
        server.intercept(nil)
        await driver.type("c", .enter, .end, " indeed", .control("s"), .enter, .escape, "r")
        await app.finishSyncing(driver)
        #expect(server.rows(of: "comments").map { $0["body"] } == [.string("Yes indeed")])
    }

    @Test func `a refused password is met with the key that asks for it`() async throws {
        let app = try TestApp()
        let server = try await app.connect()
        server.intercept { _ in .json("{}", status: 401) }
        let driver = await app.start()
        #expect(driver.lines[0].contains("needs a password") && driver.screen.contains("r log in"))
    }

    @Test func `a failure that waiting cannot mend is not tried again and again`() async throws {
        let app = try TestApp()
        try await app.write { transaction in
            // This app has no back end of that kind.
            let id = try transaction.accounts.add(kind: .caldav, user: "sam", name: "cloud").id
            try transaction.accounts.logIn(id, stays: true)
            var pause = SyncPause()
            pause.retryAt = TestApp.now
            try transaction.servers.setPause(pause, of: id)
        }
        let driver = await app.start()
        #expect(driver.lines[0].contains("sync failed") && app.state.syncCounts.retryAt == nil)
    }

    @Test func `syncing goes on when only another process lacks the password`() async throws {
        let app = try TestApp()
        let server = try await app.connect(todos: #"[{"id": 1, "title": "Sweep", "completed": false}]"#)
        let driver = await app.start()
        let account = app.visible[0]
        try await app.write { try $0.accounts.change(account) { $0.needsPassword = true } }
        await driver.type("2", .space)
        app.clock.advance(by: .seconds(3))
        await app.finishSyncing(driver)
        #expect(server.rows(of: "todos")[0]["completed"] == .bool(true) && driver.lines[0].contains("synced"))
    }
}
