import PosternKit
import PosternKitTesting
import PosternModel
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct FeedTests {
    private let server: FeedServer

    init() throws {
        server = try FeedServer(["/feed": .rss(titled: "Rye", "Spelt"), "/other": .rss("Hedgerow", titled: "Beans")])
    }

    @Test func `a site is followed from the login screen, with a choice of its feeds`() async throws {
        let links = ["/other", "/feed"].map { #"<link rel="alternate" type="application/rss+xml" href="\#($0)">"# }
        server.serve(.html("<html><head>\(links.joined())</head></html>"), at: "/")
        let app = try TestApp()
        let driver = await app.start()
        await driver.type(.control("n"), "\(server.url)", .enter, .enter)
        await driver.wait { driver.screen.contains("Which feed?") }
        await driver.type(.down, .enter)
        await driver.wait { driver.screen.contains("Spelt") }
        #expect(driver.selectedLine.contains("Rye"))
        #expect(try app.feeds().map(\.feed.title) == ["Crumb"])
    }

    @Test func `the sidebar shows folders, counts and what is wrong with a feed`() async throws {
        let app = try TestApp()
        try await app.follow(server, folder: "Food")
        try await app.follow(server, "/other")
        server.serve(LoopbackReply(status: 404))
        try await app.syncFeeds()
        let driver = await app.start(columns: 120)
        #expect(driver.words.contains("Food ! 2"))
        #expect(driver.words.contains("Crumb missing 2"))
        #expect(driver.lines[2].contains("Crumb"))

        await driver.type(.left, .down, .down, .down, .down)
        #expect(driver.words.contains("(HTTP 404)"))
        #expect(!driver.screen.contains("Beans"))
    }

    @Test func `Space reads on from one feed into the next, O opens the browser, and R fetches one feed`() async throws
    {
        let app = try TestApp()
        try await app.follow(server)
        try await app.follow(server, "/other")
        let driver = await app.start(columns: 120)
        await driver.type(.left, .down, .down, .down, .right, "O", .down, .enter, .space)
        await driver.wait { driver.screen.contains("On Beans.") }
        await driver.type(.escape, "R")
        await driver.wait { server.requests(for: "/other").count == 2 }
        #expect(server.requests(for: "/feed").count == 1)
        #expect(try app.titles(.unread) == [])
    }

    @Test func `a feed is renamed, paused and unfollowed in the sidebar`() async throws {
        let app = try TestApp()
        try await app.follow(server)
        let driver = await app.start(columns: 120)
        await driver.type("s", .left, .down, .down, .down, "e", "Bread", .tab, .tab, .tab, .space, .backTab, .enter)
        await driver.wait { driver.words.contains("Bread paused 2") }
        await driver.type("d", .right, .enter)
        await driver.wait { driver.screen.contains("Kept 1 article") }
        #expect(try app.titles() == ["Rye"])
    }

    @Test func `m on a saved search mutes its articles everywhere but there`() async throws {
        let app = try TestApp()
        try await app.follow(server)
        let driver = await app.start(columns: 120)
        await driver.type("/rye", .enter, "W", "Bread", .enter, .left, "m")
        await driver.wait { driver.words.contains("Bread muted") && driver.screen.contains("Rye") }
        await driver.type("g")
        await driver.wait { driver.screen.contains("Spelt") }
        #expect(!driver.screen.contains("Rye"))
    }

    @Test func `an article lists its enclosures, and Q starts a draft that quotes it as text`() async throws {
        let item = """
            <title>Rye [part 1]</title><link>https://a.test/rye</link><enclosure url="e.mp3" type="audio/mpeg"/>
            <description>See ![me](/home/sam/me.png) and *this*.</description>
            """
        server.serve(.rss(items: [item]))
        let app = try await TestApp.with()
        try await app.follow(server)
        let driver = await app.start(columns: 100)
        await driver.type(.enter)
        #expect(driver.words.contains("audio \(server.url)/e.mp3"))
        await driver.type("Q", .control("s"))
        await driver.wait { (try? app.posts().contains { $0.status == .draft }) == true }
        #expect(try app.titles(.status(.draft)) == ["Rye [part 1]"])
        let draft = try #require(app.posts().first { $0.status == .draft })
        #expect(
            draft.body == #"""
                From [Rye \[part 1\]](https://a.test/rye), by Crumb:

                > See !\[me\](/home/sam/me.png) and \*this\*.


                """#)
    }
}
