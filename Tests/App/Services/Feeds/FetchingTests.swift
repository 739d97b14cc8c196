import Foundation
import PosternModel
import PosternPresentation
import PosternServices
import PosternSync
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct FetchingTests {
    private let app: TestApp
    private let server: FeedServer

    init() throws {
        app = try TestApp()
        server = try FeedServer(["/feed": .rss(titled: "Rye"), "/other": .rss("Hedgerow", titled: "Beans")])
    }

    private func feed(_ title: String = "Crumb") throws -> Feed {
        try #require(app.feeds().first { $0.feed.title == title }).feed
    }

    @Test func `the newest validators are sent, exactly as they came`() async throws {
        let date = "Tuesday, 02-Jul-24 06:00:00 GMT"
        server.serve(.rss(titled: "Rye", headers: ["ETag": #"W/"a""#]))
        try await app.follow(server)
        server.serve(.rss(titled: "Rye", headers: ["ETag": #""b""#, "Last-Modified": date]))
        try await app.syncFeeds()
        server.serve(LoopbackReply(status: 304))
        try await app.syncFeeds()
        try await app.syncFeeds()
        #expect(server.requests.map { $0.headers["if-none-match"] } == [nil, #"W/"a""#, #""b""#, #""b""#])
        #expect(server.requests.last?.headers["if-modified-since"] == date)
        #expect(try app.titles() == ["Rye"])
    }

    @Test(arguments: [(301, true, "/new"), (308, true, "/new"), (301, false, "/feed"), (302, true, "/feed")])
    func `only a permanent redirect to a feed is stored`(status: Int, isFeed: Bool, stored: String) async throws {
        try await app.follow(server)
        try await app.follow(server, "/other")
        server.serve(.redirect(to: "/new", status: status))
        server.serve(isFeed ? .rss(titled: "Spelt", "Rye") : .html("<html><p>Parked</p></html>"), at: "/new")
        try await app.syncFeeds()
        #expect(try feed().url.path == stored)
        #expect(try app.titles(.feed(feed().uuid)).sorted() == (isFeed ? ["Rye", "Spelt"] : ["Rye"]))
    }

    @Test func `a feed that is gone is not asked for again until it is resumed, and keeps its articles`() async throws {
        try await app.follow(server)
        server.serve(LoopbackReply(status: 410))
        try await app.syncFeeds()
        try await app.syncFeeds()
        #expect(server.requests.count == 2)
        #expect(try feed().state.problem?.kind == .gone)
        #expect(try app.titles() == ["Rye"])

        server.serve(.rss(titled: "Rye"))
        try await app.services.feeds.change(feed()) { $0.isPaused = false }
        try await app.syncFeeds()
        #expect(server.requests.count == 3)
        #expect(try feed().state.problem == nil)
    }

    @Test(arguments: [404, 500])
    func `a failing feed rests longer each time, and fails the sync only if all do`(status: Int) async throws {
        try await app.follow(server)
        server.serve(LoopbackReply(status: status))
        await #expect(throws: SyncError.self) { try await app.syncFeeds() }
        try await app.follow(server, "/other")

        var counts: [Int] = []
        for minutes in [14, 2, 20, 11] {
            app.clock.advance(by: .seconds(minutes * 60))
            #expect(try await app.syncFeeds(isAsked: false).failingFeeds.map(\.title) == ["Crumb"])
            counts.append(server.requests(for: "/feed").count)
        }
        #expect(counts == [2, 3, 3, 4])
        #expect(try feed().state.problem?.description.contains("HTTP \(status)") == true)
    }

    @Test func `Retry-After binds every feed of the host, also after a restart`() async throws {
        try await app.follow(server)
        try await app.follow(server, "/other")
        let elsewhere = try FeedServer(["/feed": .rss("Harbour", titled: "Tides")])
        try await app.follow(elsewhere)
        server.serve(LoopbackReply(status: 429, headers: ["Retry-After": "600"]))
        try await app.syncFeeds()
        let asked = server.requests.count

        let restarted = try TestApp(folder: app.folder)
        try await restarted.syncFeeds()
        await #expect(throws: FeedProblem.self) { try await restarted.follow(server, "/third") }
        #expect(server.requests.count == asked)
        #expect(elsewhere.requests.count == 3)
        #expect(try feed("Hedgerow").state.problem?.kind == .busy)

        restarted.clock.advance(by: .seconds(601))
        try await restarted.syncFeeds()
        #expect(server.requests(for: "/feed").count == 3)
    }

    @Test(arguments: [(7200, 2), (2_592_000, 6)])
    func `Cache-Control rests a feed for some hours, unless the person asks`(maxAge: Int, hours: Int) async throws {
        server.serve(.rss(titled: "Rye", headers: ["Cache-Control": "public, max-age=\(maxAge)"]))
        try await app.follow(server)
        app.clock.advance(by: .seconds(hours * 3600 - 1))
        try await app.syncFeeds(isAsked: false)
        #expect(server.requests.count == 1)
        app.clock.advance(by: .seconds(1))
        try await app.syncFeeds(isAsked: false)
        #expect(server.requests.count == 2)
        try await app.syncFeeds(isAsked: true)
        #expect(server.requests.count == 3)
    }

    @Test func `a feed that hangs holds up no other, even on its host`() async throws {
        try await app.follow(server)
        try await app.follow(server, "/other")
        server.serve(.hang)
        server.serve(.rss("Hedgerow", titled: "Peas", "Beans"), at: "/other")
        let sync = Task { try await app.syncFeeds() }
        try await wait { try app.posts().contains { $0.title == "Peas" } }
        sync.cancel()
        await #expect(throws: CancellationError.self) { try await sync.value }
    }

    @Test func `a paused feed is not fetched`() async throws {
        try await app.services.feeds.change(app.follow(server)) { $0.isPaused = true }
        try await app.syncFeeds()
        #expect(server.requests.count == 1)
    }

    @Test func `a page's links are tried in turn, and only feeds are offered`() async throws {
        let page = """
            <html><head><link rel="alternate" type="application/json" href="api.json">
            <link rel="alternate" type="application/rss+xml" href="i.xml"></head></html>
            """
        server.serve(.html(page), at: "/blog/feed")
        server.serve(.json(#"{"id": 1}"#), at: "/blog/api.json")
        server.serve(.rss(titled: "Rye"), at: "/blog/i.xml")
        let found = try await app.services.feeds.find(at: #require(HTTPURL(server.url + "/blog/feed")), login: nil)
        #expect(found.map(\.url.path) == ["/blog/i.xml"])
    }

    @Test func `a page that names no feed is searched in the usual places`() async throws {
        server.serve(.html("<html><p>Hello</p></html>"), at: "/")
        #expect(try await app.follow(server, "/").url.path == "/feed")
    }

    @Test(arguments: ["file:///etc/passwd", "ftp://127.0.0.1/feed", "gopher://127.0.0.1/"])
    func `a redirect to another scheme is not followed`(target: String) async throws {
        server.serve(.redirect(to: target))
        let problem = await #expect(throws: FeedProblem.self) { try await app.follow(server) }
        #expect(problem?.description.contains("no http or https address") == true)
    }

    @Test func `a password goes to its own host alone, and a move elsewhere is not stored`() async throws {
        let login = FeedLogin(user: "sam", password: "open sesame")
        server.answer("/feed") { $0.headers["authorization"] == nil ? LoopbackReply(status: 401) : .rss(titled: "Rye") }
        let refusal = await #expect(throws: FeedProblem.self) { try await app.follow(server) }
        #expect(refusal?.kind == .locked)
        try await app.follow(server, login: login)

        let other = try FeedServer(["/feed": .rss(titled: "Spelt", "Rye")])
        server.serve(.redirect(to: other.url + "/feed", status: 301))
        try await app.syncFeeds()
        #expect(server.requests.last?.headers["authorization"] == "Basic c2FtOm9wZW4gc2VzYW1l")
        #expect(other.requests.map { $0.headers["authorization"] } == [nil])
        #expect(try feed().url.description == server.url + "/feed")

        let address = try #require(HTTPURL(other.url + "/feed"))
        try await app.services.feeds.change(feed()) { $0.url = address }
        try await app.syncFeeds()
        #expect(other.requests.map { $0.headers["authorization"] } == [nil, nil])
    }

    @Test(.enabled(if: SampleData.isPresent))
    func `every sample feed gives its count, link and date`() async throws {
        struct Expected: Decodable {
            struct First: Decodable {
                let link: String?
                let date: String?
            }
            let count: Int?
            let first: First?
        }
        let table = try Data(contentsOf: URL(filePath: SampleData.path("feeds/expected.json")))
        var refused: [String] = []
        for (name, expected) in try JSONDecoder().decode([String: Expected].self, from: table)
        where !name.hasSuffix(".opml") {
            let app = try TestApp()
            server.serve(LoopbackReply(body: try Data(contentsOf: URL(filePath: SampleData.path("feeds/" + name)))))
            do {
                try await app.follow(server)
            } catch is FeedProblem {
                refused.append(name)
                continue
            }
            try await app.syncFeeds()
            let posts = try app.posts().sorted { $0.id.rawValue < $1.id.rawValue }
            #expect(posts.count == expected.count, "\(name)")
            if let link = expected.first?.link, !link.isEmpty {
                // The table has each link as it is written, and one is relative to the feed.
                #expect(posts.first?.link == (link.hasPrefix("/") ? server.url + link : link), "\(name)")
            }
            if let date = expected.first?.date { #expect(posts.first?.date?.iso == date, "\(name)") }
        }
        #expect(refused.sorted() == ["ScriptingNews.json", "allthis-partial.json"])
    }
}
