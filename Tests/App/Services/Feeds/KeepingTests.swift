import Foundation
import PosternFiles
import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternSync
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct KeepingTests {
    private let app: TestApp
    private let server: FeedServer

    init() throws {
        app = try TestApp()
        server = try FeedServer(["/feed": .rss(titled: "Rye", "Spelt", "Oats")])
    }

    private func item(_ title: String, on date: String) -> String {
        "<title>\(title)</title><link>https://a.test/rye</link><pubDate>\(date) 06:00:00 GMT</pubDate>"
    }

    private func makeTodo(of title: String) async throws {
        let post = try #require(app.posts().first { $0.title == title })
        let accounts = app.state.loggedInAccounts
        try await app.services.todos.addTodos(
            about: app.services.posts.items.require(post.id, in: accounts), to: accounts.destination(for: .todo))
    }

    @Test func `an article with no guid that changes its date and title is one article, still read`() async throws {
        server.serve(.rss(items: [item("Rye", on: "Tue, 02 Jul 2024")]))
        try await app.follow(server)
        try await app.mark("Rye", as: .read)
        server.serve(.rss(items: [item("Dark rye", on: "Wed, 03 Jul 2024")]))
        try await app.syncFeeds()
        #expect(try app.titles() == ["Dark rye"])
        #expect(try app.titles(.unread) == [])
        #expect(try app.titles(matching: "dark") == ["Dark rye"])
        let account = try #require(app.state.feedAccount)
        #expect(try app.store.read { try $0.history.countOfItems(in: account.id) } == 0)
    }

    @Test(arguments: ["<link>https://a.test/x</link>", "<guid>N/A</guid>"])
    func `articles that share a link or a guid stay apart, and none is added again`(shared: String) async throws {
        let items = ["C", "B", "A"].map { "<title>\($0)</title>\(shared)" }
        server.serve(.rss(items: [items[1], items[2]]))
        try await app.follow(server)
        try await app.syncFeeds()
        #expect(try app.titles() == ["B", "A"])
        server.serve(.rss(items: items))
        try await app.syncFeeds()
        #expect(try app.titles().sorted() == ["A", "B", "C"])
    }

    @Test func `articles with no date are dated when first seen, in the feed's order`() async throws {
        try await app.follow(server)
        app.clock.advance(by: .seconds(60))
        server.serve(.rss(titled: "Barley", "Rye"))
        try await app.syncFeeds()
        #expect(try app.titles() == ["Barley", "Rye", "Spelt", "Oats"])
        #expect(try app.posts().last?.date == TestApp.now)
    }

    @Test(arguments: [#"<rss version="2.0"><channel></channel></rss>"#, "", #"<rss><channel><item><title>Ry"#])
    func `a feed that is empty or cut short once removes nothing and marks nothing`(text: String) async throws {
        try await app.follow(server)
        try await app.mark("Rye", as: .read)
        server.serve(LoopbackReply(body: Data(text.utf8)))
        _ = try? await app.syncFeeds()
        server.serve(.rss(titled: "Rye", "Spelt", "Oats"))
        try await app.syncFeeds()
        #expect(try app.titles() == ["Rye", "Spelt", "Oats"])
        #expect(try app.titles(.unread) == ["Spelt", "Oats"])
    }

    @Test func `an article in two feeds is listed and read once, and outlasts either feed`() async throws {
        let copy = "<title>Sam: Rye</title><link>http://www.a.test/Rye/?utm_source=planet</link>"
        server.serve(.rss("Planet", items: [copy]), at: "/planet")
        let crumb = try await app.follow(server)
        let planet = try await app.follow(server, "/planet")
        #expect(try app.titles(.unread) == ["Rye", "Spelt", "Oats"])
        #expect(try app.titles(.feed(planet.uuid)) == ["Sam: Rye"])

        try await app.mark("Rye", as: .read)
        #expect(try app.feeds().map(\.unread) == [2, 0])
        _ = try await app.services.undo.go(.undo)
        #expect(try app.feeds().map(\.unread) == [3, 1])

        try await app.services.feeds.unfollow(crumb)
        #expect(try app.titles(.unread) == ["Sam: Rye"])
    }

    @Test func `reading both copies of an article at once counts each once`() async throws {
        server.serve(.rss("Planet", items: ["<title>Sam: Rye</title><link>https://a.test/Rye</link>"]), at: "/planet")
        try await app.follow(server)
        try await app.follow(server, "/planet")
        let accounts = try app.services.accounts.all()
        let all = try await app.services.posts.marks.unread(among: Set((1...9).map(ItemID.init)), in: accounts).fetch()
        try await app.services.posts.marks.markAsRead(#require(all))
        #expect(try app.feeds().map(\.unread) == [0, 0])
        _ = try await app.services.undo.go(.undo)
        #expect(try app.feeds().map(\.unread) == [3, 1])
        #expect(try app.titles(.unread) == ["Rye", "Spelt", "Oats"])
    }

    @Test func `an article among other posts is known to refuse a change before any is made`() async throws {
        let own = try await app.write { transaction in
            let account = try transaction.accounts.add(kind: .local, user: "sam", name: "sam").id
            try transaction.accounts.logIn(account, stays: true)
            return try transaction.items.add(post("Mine"), to: account)
        }
        try await app.follow(server)
        let query = app.services.posts.items.selection(of: [own, id(2)], in: app.state.loggedInAccounts)
        let selection = try #require(try await query.fetch())
        #expect(selection.first.id == own)
        #expect(throws: StoreError.self) { try selection.checkWritable() }
    }

    @Test func `a link blog's own words on an article are no copy of it`() async throws {
        server.serve(.rss("Links", items: ["<title>On Rye</title><link>https://a.test/Rye</link>"]), at: "/links")
        try await app.follow(server)
        try await app.follow(server, "/links")
        try await app.mark("Rye", as: .read)
        #expect(try app.titles(.unread) == ["Spelt", "Oats", "On Rye"])
    }

    @Test func `copies share a star, are found under either feed, and are muted apart`() async throws {
        server.serve(.rss("Planet", titled: "Rye", "Spelt"), at: "/planet")
        try await app.follow(server, "/planet")
        let crumb = try await app.follow(server)
        #expect(try app.titles(matching: "feed:crumb") == ["Rye", "Spelt", "Oats"])
        try await app.services.places.save(SavedSearch(kind: .post, name: "Quiet", query: "feed:planet", mutes: true))
        #expect(try app.titles() == ["Rye", "Spelt", "Oats"])
        #expect(try app.posts().map(\.feed) == [crumb.uuid, crumb.uuid, crumb.uuid])
        try await app.mark("Rye", as: .starred)
        #expect(try app.titles(.muted, matching: "is:starred") == ["Rye"])
        #expect(try app.titles(.starred) == ["Rye"])
    }

    @Test func `an article that changes only its guid is not new`() async throws {
        server.serve(.rss(items: [item("Rye", on: "Tue, 02 Jul 2024") + "<guid>1</guid>"]))
        try await app.follow(server)
        server.serve(.rss(items: [item("Rye", on: "Tue, 02 Jul 2024") + "<guid>2</guid>"]))
        try await app.syncFeeds()
        #expect(try app.titles() == ["Rye"])
    }

    @Test func `a renamed folder takes along the folders within it`() async throws {
        try await app.follow(server, folder: "Food/Bread")
        try await app.services.feeds.renameFolder("Food", to: "Eats", in: app.visible)
        #expect(try app.titles(.folder("Eats/Bread")).count == 3)
    }

    @Test func `unfollowing keeps what has a star or a to-do, and puts nothing in the trash`() async throws {
        let feed = try await app.follow(server)
        try await app.mark("Rye", as: .starred)
        try await makeTodo(of: "Oats")
        #expect(try await app.services.feeds.unfollow(feed).kept == 2)
        #expect(try app.titles() == ["Rye", "Oats"])
        #expect(try app.titles(matching: "spelt") == [])
        #expect(try app.feeds().isEmpty)
        #expect(try app.services.trash.entries(in: app.visible, limit: 1).readNow().isEmpty)

        try await app.follow(server)
        #expect(try app.titles().sorted() == ["Oats", "Rye", "Spelt"])
        #expect(try app.titles(.starred) == ["Rye"])
    }

    @Test func `pruning takes only old, read, removable articles, and they never return`() async throws {
        server.serve(.rss(titled: "Rye", "Spelt", "Oats", "Corn"))
        try await app.follow(server)
        for title in ["Rye", "Spelt", "Oats"] { try await app.mark(title, as: .read) }
        try await app.mark("Spelt", as: .starred)
        try await makeTodo(of: "Oats")
        app.clock.advance(by: .seconds(29 * Day.seconds))
        #expect(try await app.services.articles.prune(olderThanDays: 30) == 0)
        app.clock.advance(by: .seconds(2 * Day.seconds))
        #expect(try await app.services.articles.prune(olderThanDays: 0) == 0)
        #expect(try await app.services.articles.prune(olderThanDays: 30) == 1)
        try await app.syncFeeds()
        #expect(try app.titles() == ["Spelt", "Oats", "Corn"])
    }

    @Test func `a saved search mutes what is here and what comes, until it is removed`() async throws {
        let feed = try await app.follow(server, folder: "Food")
        let search = SavedSearch(kind: .post, name: "No rye", query: "rye OR barley feed:crumb", mutes: true)
        try await app.services.places.save(search)
        server.serve(.rss(titled: "Barley", "Corn"))
        try await app.syncFeeds()
        for filter in [PostFilter.all, .unread, .feed(feed.uuid), .folder("Food")] {
            #expect(try app.titles(filter) == ["Spelt", "Oats", "Corn"])
        }
        #expect(try app.titles(.muted) == ["Rye", "Barley"])
        try await app.services.places.remove(search)
        #expect(try app.titles(.unread).count == 5)
    }

    @Test func `queries find a feed and a folder, also after a move`() async throws {
        server.serve(.rss("Crumb and crust", titled: "Beans"), at: "/other")
        let feed = try await app.follow(server, folder: "Food/Bread")
        try await app.follow(server, "/other")
        #expect(try app.titles(matching: "feed:crumb") == ["Rye", "Spelt", "Oats"])
        #expect(try app.titles(matching: "feed:crust") == ["Beans"])
        #expect(try app.titles(matching: "folder:food spelt") == ["Spelt"])
        #expect(try app.titles(matching: "folder:none") == ["Beans"])
        try await app.services.feeds.change(feed) { $0.folder = "Baking" }
        #expect(try app.titles(.folder("Food/Bread")) == [])
        #expect(try app.titles(.folder("Baking")).count == 3)
    }

    @Test func `a full text is kept when the feed changes its summary`() async throws {
        let prose = String(repeating: "The dough rests overnight, and is folded twice in the morning. ", count: 12)
        func summary(_ text: String) -> LoopbackReply {
            .rss(items: ["<title>Rye</title><link>\(server.url)/rye</link><description>\(text)</description>"])
        }
        server.serve(summary("The dough…"))
        server.serve(.html("<html><body><nav>Menu</nav><article><p>\(prose)</p></article></body></html>"), at: "/rye")
        try await app.services.feeds.change(app.follow(server)) { $0.fetchesFullText = true }
        try await app.syncFeeds()
        server.serve(summary("The dough rests…"))
        try await app.syncFeeds()
        #expect(try app.titles(matching: "overnight") == ["Rye"])
        #expect(try app.titles(matching: "menu") == [])
        #expect(server.requests(for: "/rye").count == 1)
    }

    @Test func `an article cannot be edited or deleted`() async throws {
        try await app.follow(server)
        let article = try app.services.posts.items.require(id(1), in: app.state.loggedInAccounts)
        await #expect(throws: StoreError.readOnlyFeeds) { try await app.services.posts.items.delete(article) }
    }

    @Test func `pages are in a list of their own`() async throws {
        let page = post("About") { $0.type = .page }
        let app = try await TestApp.with(posts: [post("Rye"), page.applying([.status: .text("draft")])])
        #expect(try app.titles() == ["Rye"])
        #expect(try app.titles(.status(.draft)) == [])
        #expect(try app.titles(.pages) == ["About"])
        try await app.write { try $0.items.change(PostContent.self, id(2)) { $0.type = .post } }
        #expect(try app.titles(.status(.draft)) == ["About"])
        #expect(try app.titles(.unread) == ["Rye", "About"])
        #expect(try app.titles(.pages) == [])
    }

    @Test func `a folder is found whatever its case`() async throws {
        let other = try FeedServer(["/feed": .rss(titled: "Tides")])
        try await app.follow(server, folder: "Food")
        #expect(try await app.follow(other, folder: "food").settings.folder == "Food")
    }
}
