import PosternKit
import PosternKitTesting
import PosternModel
import PosternTestApp
import Testing

@MainActor
struct ListTests {
    private let posts = [
        post("Crème brûlée"), post("Bread", body: "See https://example.org/rye and crème."), post("Soup"),
    ]

    @Test func `search narrows as it is typed, Enter keeps it and Esc clears it`() async throws {
        let driver = try await TestApp.with(posts: posts).start()
        await driver.type("/crem")
        #expect(driver.screen.contains("1 of 2") && !driver.screen.contains("Soup"))
        let y = try #require(driver.lines.firstIndex { $0.contains("brûlée") })
        #expect(
            driver.style(x: 5, y: y)?.attributes.contains(.underline) == true
                && driver.style(x: 12, y: y)?.attributes == [])
        await driver.type(.enter, .down, .escape)
        #expect(driver.selectedLine.contains("Bread") && driver.screen.contains("2 of 3"))
    }

    @Test func `a long list shows each row in turn both ways, and keeps its position through an edit`() async throws {
        let driver = try await TestApp.with(posts: (1...200).map { post("Row \($0).") }).start()
        for position in 2...140 {
            await driver.type(.down)
            #expect(driver.selectedLine.contains("Row \(position)."))
        }
        await driver.type("s")
        #expect(driver.selectedLine.contains("★") && driver.screen.contains(" 140 of 200"))
        for position in (1...139).reversed() {
            await driver.type(.up)
            #expect(driver.selectedLine.contains("Row \(position).") && driver.screen.contains(" \(position) of 200"))
        }
    }

    @Test func `a key typed ahead of the results acts on them`() async throws {
        let app = try await TestApp.with(posts: posts)
        let driver = await app.start()
        driver.typeWithoutWaiting("/soup", .enter, "d")
        await driver.wait { driver.screen.contains("Deleted") }
        #expect(try app.posts().map(\.title) == ["Crème brûlée", "Bread"])
    }

    @Test func `reading on through the unread skips none`() async throws {
        let driver = try await TestApp.with(posts: posts).start()
        await driver.type("/is:unread", .enter, .enter)
        for title in ["Bread", "Soup"] {
            await driver.settle()
            await driver.type("J")
            #expect(driver.lines[2] == "  \(title)")
        }
        await driver.type("J")
        #expect(driver.screen.contains("This is the last post"))
    }

    @Test func `marked posts are acted on together, and undone as one`() async throws {
        let app = try await TestApp.with(posts: posts)
        let driver = await app.start()
        await driver.type("x", .down, "x", "s")
        #expect(try app.posts().map(\.isStarred) == [true, false, true])
        await driver.type("X", "d")
        #expect(driver.screen.contains("Deleted 3 posts") && driver.screen.contains("No posts yet"))
        await driver.type("u", "u")
        #expect(try app.posts().map(\.isStarred) == [false, false, false])
    }

    @Test func `a wide window previews the selection without marking it read`() async throws {
        let app = try await TestApp.with(posts: posts)
        let driver = await app.start(columns: 159)
        await driver.type(.down)
        #expect(!driver.screen.contains("example.org/rye"))
        await driver.resize(columns: 160, rows: 24)
        #expect(try driver.screen.contains("example.org/rye") && app.posts().map(\.isUnread) == [true, true, true])
    }

    @Test func `the preview is paged from the list, and can be turned off`() async throws {
        let long = (1...40).map { "Verse \($0)." }.joined(separator: "\n\n")
        let driver = try await TestApp.with(posts: [post("Song", body: long)]).start(columns: 160)
        await driver.type("J")
        #expect(!driver.screen.contains("Verse 1."))
        await driver.type("K")
        #expect(driver.screen.contains("Verse 1."))
        await driver.type("V")
        #expect(!driver.screen.contains("Verse"))
    }

    @Test func `keys for items do nothing while the sidebar has the focus`() async throws {
        let app = try await TestApp.with(posts: posts)
        let driver = await app.start()
        await driver.type(.left, "d", "s", "m")
        #expect(try app.posts().map { [$0.isUnread, $0.isStarred] } == Array(repeating: [true, false], count: 3))
    }

    @Test func `Z in the sidebar marks the list beside it as read`() async throws {
        let app = try await TestApp.with(posts: posts)
        let driver = await app.start(columns: 120)
        await driver.type(.left, "Z")
        #expect(try app.posts().map(\.isUnread) == [false, false, false])
    }

    @Test func `a link is copied exactly, and the palette sorts`() async throws {
        let driver = try await TestApp.with(posts: posts).start()
        await driver.type(":sort", .enter, "title", .enter, .enter, "y", .enter)
        #expect(driver.terminal.clipboard == "https://example.org/rye")
    }
}
