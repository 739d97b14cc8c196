import Foundation
import PosternKit
import PosternKitTesting
import PosternModel
import PosternStore
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct AccountsScreenTests {
    @Test func `an account can be renamed and narrowed to, and once logged out shows nowhere`() async throws {
        let app = try await TestApp.with(posts: [post("Local loaf")])
        let server = try await app.connect(posts: #"[{"id": 1, "title": "Remote loaf"}]"#)
        let driver = await app.start()
        await driver.type("a", "e", .control("u"), "diary", .enter, .enter)
        #expect(driver.lines[0].contains("only diary") && !driver.screen.contains("Remote"))
        await driver.type("/loaf", .enter, "a", "l")
        await driver.wait { driver.screen.contains("logged out") }
        await driver.type(.escape)
        await driver.settle()
        #expect(driver.screen.contains("Remote loaf") && !driver.screen.contains("Local"))
        await driver.type("a", .enter, "correct horse", .enter, .escape)
        await driver.settle()
        #expect(driver.screen.contains("Local loaf"))
        withExtendedLifetime(server) {}
    }

    @Test func `removal counts what exists only here and exports it first`() async throws {
        let app = try await TestApp.with(posts: [post("Only copy")], todos: [todo("Sweep")])
        let driver = await app.start()
        await driver.type("a", "d")
        await driver.wait { driver.words.contains("2 items that exist only here") }
        await driver.type(.right, .enter)
        await driver.wait { driver.words.contains("postern import") }
        #expect(try driver.stack == ["LoginScreen"] && app.store.read { try $0.accounts.all() }.isEmpty)
        #expect(
            try String(contentsOfFile: app.folder.path + "/removed-account-1.json", encoding: .utf8).contains(
                "Only copy"))
    }

    @Test func `choosing an author shows their posts`() async throws {
        let app = try TestApp()
        let server = try await app.connect(
            posts: #"[{"id": 1, "userId": 1, "title": "Of Sam"}, {"id": 2, "userId": 2, "title": "Of Eve"}]"#)
        let driver = await app.start()
        await driver.type("A", .enter)
        #expect(
            driver.screen.contains("Posts by Eve Holt") && driver.screen.contains("Of Eve")
                && !driver.screen.contains("Of Sam"))
        withExtendedLifetime(server) {}
    }

    @Test func `settings apply at once and last`() async throws {
        let app = try await TestApp.with(
            posts: [post("A", date: "2027-01-15")], todos: [todo("Swept") { $0.isCompleted = true }])
        let driver = await app.start()
        await driver.type(",", .down, .down, .space, .down, .space, .down, .space, .escape, .enter, .escape)
        #expect(driver.selectedLine.contains("●") && driver.selectedLine.hasSuffix("2027-01-15"))
        let later = try await TestApp(folder: app.folder).start()
        await later.type("2")
        #expect(later.screen.contains("Nothing to do"))
    }

    @Test func `logging out with an unsent edit asks, and Esc stays logged in`() async throws {
        let app = try TestApp()
        let server = try await app.connect(todos: #"[{"id": 1, "title": "Sweep"}]"#)
        let driver = await app.start()
        await driver.type("2", .space, "a")
        #expect(driver.lines.last?.contains("d remove") == true)
        await driver.type("l")
        #expect(driver.words.contains("1 edit of") && driver.words.contains("[ Send ] [ Keep ] [ Discard ]"))
        await driver.type(.escape)
        #expect(driver.screen.contains("logged in"))
        await driver.type("l", .enter)
        await driver.wait { driver.stack == ["LoginScreen"] }
        #expect(server.rows(of: "todos")[0]["completed"] == .bool(true))
    }
}
