import Foundation
import PosternTestSupport
import Testing

struct FeedCommandTests {
    private let home: Home
    private let server: FeedServer

    init() throws {
        home = try Home()
        server = try FeedServer(["/feed": .rss(titled: "Rye", "Spelt"), "/other": .rss("Hedgerow", titled: "Beans")])
    }

    private func values(_ key: String, of command: String, in home: Home) async throws -> [String?] {
        try await home.json(command, "--json").map { $0[key] as? String }
    }

    @Test func `feeds are added, listed, edited and removed with no account`() async throws {
        #expect(try await home.succeed("feeds", "add", server.url + "/feed", "--folder", "Food") == "1\n")
        #expect(try await home.succeed("feeds", "add", server.url + "/feed") == "1\n")
        #expect(try await values("folder", of: "feeds", in: home) == ["Food"])
        try await home.succeed("feeds", "edit", "1", "--title", "Bread", "--folder", "")
        #expect(try await home.succeed("feeds") == "1\tBread  (2 unread, \(server.url)/feed)\n")
        #expect(try await values("source", of: "posts", in: home) == ["Bread", "Bread"])
        #expect(try await home.postern("feeds", "add", "file:///etc/passwd").status == 2)
        #expect(try await home.postern("feeds", "rm", "7").status == 1)
        try await home.succeed("feeds", "rm", "1")
        #expect(try await home.succeed("posts", "--count") == "0\n")
    }

    @Test func `sync fails only if every feed does, and feeds and doctor say why`() async throws {
        try await home.succeed("feeds", "add", server.url + "/feed")
        try await home.succeed("feeds", "add", server.url + "/other")
        server.serve(LoopbackReply(status: 500))
        let partial = try await home.postern("sync")
        #expect(partial.status == 0)
        #expect(partial.messages.contains("HTTP 500"))
        #expect(try await values("error", of: "feeds", in: home).map { $0?.contains("HTTP 500") } == [true, nil])
        #expect(try await home.succeed("doctor").contains("Feed 1, Crumb"))
        server.serve(LoopbackReply(status: 404), at: "/other")
        #expect(try await home.postern("sync").status == 1)
    }

    @Test func `a feed's password is kept as other passwords are, and is in no export`() async throws {
        server.answer("/feed") { $0.headers["authorization"] == nil ? LoopbackReply(status: 401) : .rss(titled: "Rye") }
        let address = server.url.replacing("//", with: "//sam:sesame@") + "/feed"
        #expect(try await home.postern("feeds", "add", address).messages.contains("only until Postern ends"))
        #expect(try await home.postern("sync").messages.contains("password is not known"))
        try await home.succeed("feeds", "edit", "1", "--password-command", "echo sesame")
        try await home.succeed("sync")
        #expect(try await !home.succeed("export").contains("sesame"))
        #expect(try await !home.succeed("export", "--format", "opml").contains("sesame"))
    }

    @Test func `OPML and newsboat's file come in without a request, and go out again`() async throws {
        let opml = """
            <opml><body><outline type="rss" title="T"><outline xmlUrl="\(server.url)/feed"/></outline>
            <outline text="Local" xmlUrl="file:///etc/passwd"/></body></opml>
            """
        try home.folder.write("feeds.opml", opml.utf8)
        try home.folder.write("urls", "# mine\n\(server.url)/other garden \"~Hedge\"\n".utf8)
        let outcome = try await home.postern("import", "feeds.opml")
        #expect(outcome.output == "Added 1 feed.\n")
        #expect(outcome.messages.contains("Skipped “file:///etc/passwd”"))
        try await home.succeed("import", "urls")
        #expect(server.requests.isEmpty)
        try await home.succeed("sync")

        let other = try Home()
        try await other.succeed("import", "-", input: home.succeed("export", "--format", "opml"))
        #expect(try await values("title", of: "feeds", in: other) == ["Crumb", "Hedge"])
        #expect(try await values("folder", of: "feeds", in: other) == ["T", "garden"])
    }

    @Test(arguments: [false, true])
    func `the backup restores feeds, folders and marks, and a sync then adds nothing`(isFollowed: Bool) async throws {
        try await home.succeed("feeds", "add", server.url + "/feed", "--folder", "Food")
        try await home.succeed("posts", "read", "1")
        try await home.succeed("posts", "star", "2")
        let other = try Home()
        if isFollowed { try await other.succeed("feeds", "add", server.url + "/feed", "--folder", "Food") }
        try await other.succeed("import", "-", input: home.succeed("export"))
        #expect(try await other.postern("sync").messages == "feeds: nothing new.\n")
        let posts = try await other.json("posts", "--json")
        #expect(posts.map { $0["unread"] as? Bool } == [false, true])
        #expect(posts.map { $0["starred"] as? Bool } == [false, true])
        #expect(try await values("folder", of: "feeds", in: other) == ["Food"])
    }
}
