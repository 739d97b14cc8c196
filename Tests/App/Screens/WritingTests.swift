import Foundation
import PosternKit
import PosternKitTesting
import PosternModel
import PosternStore
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct WritingTests {
    @Test func `a new post is a draft, under the cursor, and can be undone and redone`() async throws {
        let app = try await TestApp.with(posts: [post("Older", date: "2027-01-01")])
        let driver = await app.start()
        await driver.type("n", "A walk", .enter, "Up the *hill*.", .enter, "And down.", .control("s"))
        #expect(
            driver.stack == ["PostListScreen"] && driver.selectedLine.contains("A walk")
                && driver.selectedLine.contains("draft"))
        #expect(try app.posts()[0].body == "Up the *hill*.\nAnd down.")
        await driver.type("u")
        #expect(try app.posts().map(\.title) == ["Older"])
        await driver.type(.control("r"), .home, "p")
        #expect(try app.posts()[0].status == .published)
        #expect(try app.store.read { try $0.drafts.all(in: [app.account]) } == [])
    }

    @Test func `an edit changes only the fields that were typed in`() async throws {
        let original = post(" Two\nlines", body: "a\r\n\tb", date: "2027-01-01T10:20:33Z") {
            $0.tags = ["salt, pepper"]
        }
        let app = try await TestApp.with(posts: [original])
        let driver = await app.start()
        await driver.type("e", .enter, "x", .control("s"))
        #expect(try app.posts()[0].content.differences(from: original) == [.body])
    }

    @Test func `what was being typed is offered after a crash, and merges with what came meanwhile`() async throws {
        let app = try await TestApp.with(posts: [post("Title", body: "")])
        let driver = await app.start()
        await driver.type("e", .enter, "unsaved")
        await driver.wait {
            (try? app.store.read { try $0.drafts.all(in: [app.account]) })?.first?.values["body"] == "unsaved"
        }
        #expect(try app.posts()[0].body == "")
        try await app.quit(driver)

        let later = try TestApp(folder: app.folder)
        try await later.write {
            try $0.items.change(PostContent.self, ItemID(rawValue: 1)) { $0.title = "Renamed" }
        }
        let again = await later.start()
        #expect(again.words.contains("You were writing the post “Title”"))
        await again.type(.enter)
        await again.wait { again.stack.last == "PostEditorScreen" }
        await again.type(.control("s"))
        #expect(try later.posts().map { [$0.title, $0.body] } == [["Renamed", "unsaved"]])
    }

    @Test func `leaving asks before it discards, and then keeps no draft`() async throws {
        let app = try await TestApp.with()
        let driver = await app.start()
        await driver.type("n", "Oops", .escape, .escape)
        #expect(driver.stack.last == "PostEditorScreen")
        await driver.type(.escape, .right, .enter)
        await driver.wait { (try? app.store.read { try $0.drafts.all(in: [app.account]) }) == [] }
        #expect(try driver.stack == ["PostListScreen"] && app.posts() == [])
    }

    @Test func `the person's own editor gets the text and gives it back`() async throws {
        let app = try await TestApp.with(posts: [post("A", body: "the old text")])
        let driver = await app.start()
        await driver.type("E")
        await driver.wait { driver.screen.contains("the new text") }
        await driver.type(.control("s"))
        #expect(try app.posts()[0].body == "the new text")
    }

    @Test func `changing or deleting a live post asks first and names the site`() async throws {
        let app = try TestApp()
        let server = try await app.connect(posts: #"[{"id": 1, "title": "Live"}]"#)
        let driver = await app.start()
        await driver.type("s", "d")
        #expect(driver.words.contains("Visitors to \(server.http.host)"))
        await driver.type(.escape, "e", "!", .control("s"))
        #expect(try driver.words.contains("Visitors to \(server.http.host)") && app.posts().map(\.title) == ["Live"])
        await driver.type(.enter)
        await driver.wait { driver.lines[0].contains("1 waiting") }
        await driver.type("u")
        #expect(driver.words.contains("Undo on \(server.http.host)"))
    }

    @Test func `a to-do moves to another account with one undo`() async throws {
        let app = try await TestApp.with(todos: [todo("Sweep")])
        let server = try await app.connect()
        let driver = await app.start()
        await driver.type("2", "M", .enter)
        #expect(try app.todos().map(\.isPending) == [true])
        await driver.type("u")
        #expect(try app.todos().map(\.account) == [app.account] && app.state.syncCounts.waiting == 0)
        withExtendedLifetime(server) {}
    }

    @Test func `a reply is threaded beneath its comment, which can be moderated`() async throws {
        let app = try await TestApp.with(posts: [post("A")])
        try await app.write { [uuid = try app.posts()[0].uuid, id = app.account] transaction in
            for (body, status) in [("First", CommentStatus.held), ("Second", .approved)] {
                var comment = CommentContent()
                (comment.post, comment.body, comment.status) = (uuid, body, status)
                try transaction.items.add(comment, to: id)
            }
        }
        let driver = await app.start()
        await driver.type(.enter, "R", .down, .enter, "Thanks", .control("s"))
        #expect(
            driver.words.contains(/held First sam .* Thanks Anonymous Second/) && driver.screen.contains("│ │ Thanks"))
        await driver.type(.escape, "C", "a")
        #expect(driver.screen.contains("No comment is waiting"))
    }

    @Test func `the editor names only keys that work where text is typed`() async throws {
        let driver = try await TestApp.with().start(rows: 50)
        await driver.type("n", .key(.function(1)))
        #expect(driver.lines.contains { $0.hasPrefix("   Ctrl-O  ") } && !driver.screen.contains("?  F1"))
        await driver.type(.escape, .backTab)
        #expect(driver.screen.contains("Ctrl-O your editor"))
    }

    @Test func `a reply says what it is on and who it is from`() async throws {
        let driver = try await TestApp.with(posts: [post("A walk")]).start()
        await driver.type(.enter, "R")
        #expect(driver.screen.contains("On “A walk” · as sam"))
    }

    @Test func `several marked posts are not edited as if they were one`() async throws {
        let driver = try await TestApp.with(posts: [post("A"), post("B")]).start()
        await driver.type("X", "e")
        #expect(driver.stack == ["PostListScreen"] && driver.screen.contains("one can be edited at a time"))
    }
}
