import Foundation
import PosternKit
import PosternKitTesting
import PosternModel
import PosternStore
import PosternTestApp
import Testing

@MainActor
struct BrowsingTests {
    @Test func `the list shows marks, titles, authors and dates`() async throws {
        let app = try await TestApp.with(
            posts: [
                post("A slower kind of bread", date: "2026-12-04") { $0.isUnread = false },
                post("Notes from the allotment", date: "2027-01-15") { ($0.author, $0.isStarred) = ("Eve Holt", true) },
                post("Why we moved the blog", date: "2027-01-12") { $0.status = .draft },
            ], todos: [todo("Sweep")])
        let driver = await app.start(columns: 80, rows: 8)
        #expect(
            driver.lines == [
                " Postern   Posts 2   To-dos 1                                               sam",
                String(repeating: "─", count: 80),
                "▌● ★ Notes from the allotment                       Eve Holt              today",
                " ●   Why we moved the blog                                    draft         Tue",
                "     A slower kind of bread                                          4 Dec 2026",
                "",
                String(repeating: "─", count: 80),
                " Enter open   n new   / search   ← views   Tab to-dos   q quit   ? help  1 of 3",
            ])
    }

    @Test func `a post shows its title, author, local date, wrapped body and comments`() async throws {
        let walk = post("A walk", body: "We went up the hill and came down again.", date: "2027-01-10T23:30:00Z") {
            $0.author = "Sam Ito"
        }
        let app = try await TestApp.with(posts: [walk], zone: #require(TimeZone(secondsFromGMT: 9 * 3600)))
        var comment = CommentContent()
        (comment.post, comment.author, comment.body) = (try app.posts()[0].uuid, "Eve", "Lovely.")
        try await app.write { [comment, id = app.account] in try $0.items.add(comment, to: id) }
        let driver = await app.start(columns: 36, rows: 14)
        await driver.type(.enter)
        #expect(
            Array(driver.lines[2...11]) == [
                "  A walk",
                "  Sam Ito · 11 Jan 2027 08:30",
                "",
                "  We went up the hill and came",
                "  down again.",
                "",
                "  1 comment",
                "",
                "  │ Eve",
                "  │ Lovely.",
            ])
    }

    @Test func `going back and switching tabs return to the same row and scroll position`() async throws {
        let app = try await TestApp.with(
            posts: (1...100).map { number in post("Post \(number)") { $0.isUnread = false } })
        let driver = await app.start()
        await driver.type(.key(.down, times: 30), .key(.up, times: 5))
        let before = driver.lines
        await driver.type(.enter)
        #expect(driver.stack == ["PostListScreen", "PostDetailScreen"] && driver.screen.contains("Post 26"))
        await driver.type(.escape)
        #expect(driver.lines == before)
        await driver.type(.tab, "1")
        #expect(driver.lines == before)
    }

    @Test func `a screen that was left is freed with its view model`() async throws {
        let app = try await TestApp.with(posts: [post("A")])
        let driver = await app.start()
        await driver.type(.enter)
        weak var list: ViewModel?
        weak var screen: Screen?
        weak var viewModel: ViewModel?
        list = driver.application.screens.first?.viewModel
        screen = driver.application.screens.last
        viewModel = screen?.viewModel
        #expect(viewModel != nil && list != nil)
        await driver.type(.escape, .tab)
        #expect(screen == nil && viewModel == nil && list == nil)
    }

    @Test func `Space ticks the selected to-do although another has arrived above it`() async throws {
        let app = try await TestApp.with(todos: [todo("B")])
        let driver = await app.start()
        await driver.type("2")
        try await Store(folder: app.folder.path).write { [id = app.account] in
            try $0.items.add(todo("A", due: "2027-01-01"), to: id)
        }
        await driver.wait { driver.screen.contains("2 of 2") }
        await driver.type(.space)
        #expect(try app.todos().map { "\($0.title) \($0.isCompleted)" } == ["A false", "B true"])
    }

    @Test func `a to-do opens, and can be ticked there`() async throws {
        let app = try await TestApp.with(todos: [todo("Sweep", due: "2027-03-01") { $0.notes = "The yard too." }])
        let driver = await app.start()
        await driver.type("2", .enter, .space)
        #expect(driver.words.contains("Sweep State done 15 Jan 2027 12:00 Due Mon 1 Mar 2027 The yard too."))
    }

    @Test func `help lists the keys of the screen beneath`() async throws {
        let app = try await TestApp.with(todos: [todo("Sweep")])
        let driver = await app.start(columns: 80, rows: 60)
        await driver.type("2", "?")
        #expect(driver.stack == ["TodoListScreen", "HelpScreen"] && driver.screen.contains("Tick a to-do"))
    }

    @Test(arguments: ["e", "n", "a", "an", "A", "c", "C", ",", "?", ":", "S", "2N"])
    func `every screen that opens from a list is freed when it is left`(keys: String) async throws {
        let driver = try await TestApp.with(posts: [post("A")]).start()
        await driver.type("\(keys)")
        let depth = driver.stack.count
        weak let screen = driver.application.screens.last
        weak let viewModel = screen?.viewModel
        await driver.type(.escape)
        #expect(driver.stack.count == depth - 1)
        await driver.wait { screen == nil && viewModel == nil }
    }
}
