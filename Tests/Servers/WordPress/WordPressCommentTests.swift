import PosternJSON
import PosternModel
import PosternTestSupport
import Testing

@Suite(.needsServers, .serialized)
struct WordPressCommentTests {
    private let site: RealServer
    private let admin: Blogger
    private let author: Blogger

    init() async throws {
        site = try RealServer("wordpress")
        admin = try await Blogger("admin", at: site)
        author = try await Blogger("author", at: site)
    }

    @Test func `a visitor's comment is new to who moderates it, with where it came from`() async throws {
        for person in [admin, author] { try await person.sync() }
        let comment: JSONValue = [
            "post": JSONValue(1), "content": .string("Lovely"), "author_name": .string("Bo"),
            "author_email": .string("bo@example.test"), "author_url": .string("https://bo.example.test"),
            "author_ip": .string("192.0.2.7"), "status": .string("approved"),
        ]
        try await admin.ask("POST", "comments", body: comment)
        try await admin.ask("POST", "comments", body: ["post": JSONValue(1), "content": .string("My own")])
        for person in [admin, author] { try await person.sync() }

        let new = try admin.comments(on: "Hello world!").filter(\.isUnread)
        #expect(new.map(\.body) == ["Lovely"])
        #expect(
            new.flatMap { [$0.email, $0.site, $0.ip] } == ["bo@example.test", "https://bo.example.test", "192.0.2.7"])
        #expect(try author.comments(on: "Hello world!").allSatisfy { !$0.isUnread })
        #expect(try author.comments(on: "Hello world!").allSatisfy { $0.ip == nil })
    }

    @Test func `a reply in Markdown is shown as it was meant, though the site filters it`() async throws {
        try await author.sync()
        var reply = CommentContent()
        reply.post = try author.post("Hello world!").uuid
        reply.format = .markdown
        reply.body = "Try **spelt**\n\n- rye\n- oats"
        try await author.device.add(reply)
        #expect(try await author.sync().problem == nil)
        let shown = try author.comments(on: "Hello world!").last?.body
        #expect(shown == "<p>Try <strong>spelt</strong></p>\n<p>• rye<br />\n• oats</p>\n")
    }
}
