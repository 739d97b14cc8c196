import Foundation
import PosternKit
import PosternKitTesting
import PosternModel
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct DraftTests {
    /// A second Postern on the same files, whose own editor is a shell script.
    private func window(on app: TestApp, editor script: String) throws -> TestApp {
        try TestApp(folder: app.folder, editor: "sh \(try app.folder.write("editor", script.utf8))")
    }

    @Test func `text that is being typed in one window is not offered in another`() async throws {
        let app = try await TestApp.with()
        let driver = await app.start()
        await driver.type("n", "Half done")
        await driver.wait { (try? app.drafts().count) == 1 }
        #expect(try await !TestApp(folder: app.folder).start().screen.contains("Unsaved text"))
        try await app.quit(driver)
        #expect(try await TestApp(folder: app.folder).start().screen.contains("Unsaved text"))
    }

    @Test(arguments: ["", ".save"])
    func `what the person's own editor has written outlasts the terminal`(suffix: String) async throws {
        let app = try await TestApp.with(posts: [post("A")])
        let driver = try await window(on: app, editor: #"printf '%s of work' hours > "$1\#(suffix)"; exec sleep 600"#)
            .start()
        driver.typeWithoutWaiting("E")
        await driver.wait { (try? app.folder.files(holding: "hours of work").count) == 1 }
        try await app.quit(driver)

        let again = try await TestApp(folder: app.folder).start()
        await again.type(.enter)
        await again.wait { again.screen.contains("hours of work") }
        await again.type(.control("s"))
        #expect(try app.posts()[0].body == "hours of work")
    }

    @Test func `an editor that fails is reported, unless it had saved something`() async throws {
        let app = try await TestApp.with(posts: [post("A")])
        let driver = try await window(on: app, editor: #"grep -q rescued "$1" || printf rescued > "$1"; exit 3"#)
            .start()
        await driver.type("E")
        #expect(driver.screen.contains("rescued") && !driver.screen.contains("Could not"))
        await driver.type(.control("o"))
        #expect(driver.words.contains("ended with status 3"))
    }

    @Test func `an editor closes when its account is logged out elsewhere, and keeps the text`() async throws {
        let app = try await TestApp.with(posts: [post("Diary")])
        try await app.connect()
        let driver = await app.start()
        await driver.type("e", " entry")
        try await app.write { [id = app.account] in try $0.accounts.logOut(id) }
        await driver.wait { (try? app.drafts().first?.values["title"]) == "Diary entry" }
        #expect(driver.stack == ["PostListScreen"] && !driver.screen.contains("Diary"))
    }
}
