import Foundation
import PosternJSON
import PosternModel
import PosternStore
import PosternSync
import Testing

@Suite(.needsServers, .serialized)
struct WordPressWritingTests {
    private let site: RealServer
    private let admin: Blogger
    private let author: Blogger

    init() async throws {
        site = try RealServer("wordpress", environment: ["WP_TZ": "Asia/Tokyo"])
        admin = try await Blogger("admin", at: site)
        author = try await Blogger("author", at: site)
    }

    @Test func `markdown stays what is edited until the text changes on the site`() async throws {
        try await author.write("Fish & <chips>")
        try await author.sync()
        let stored = try await author.stored("Fish & <chips>")
        #expect(stored["content"]?["raw"]?.text == ["Some <em>words</em>"].asParagraphBlocks)
        #expect(stored["slug"]?.text == "fish-chips" && stored["status"]?.text == "publish")

        try await admin.sync()
        try await admin.change(admin.post("Fish & <chips>")) { $0.title = "Fish" }
        try await admin.sync()
        try await author.change(author.post("Fish & <chips>")) { $0.body = "More *words*" }
        #expect(try await author.sync().problem == nil)
        #expect(try author.post("Fish").body == "More *words*" && author.post("Fish").format == .markdown)

        try await admin.sync()
        try await admin.change(admin.post("Fish")) { $0.body += "<p>PS</p>" }
        for person in [admin, author] { try await person.sync() }
        #expect(try author.post("Fish").body == ["More <em>words</em>"].asParagraphBlocks + "<p>PS</p>")
        #expect(try author.post("Fish").format == .html)
    }

    @Test func `a draft that was deleted and restored is published under its own name`() async throws {
        try await author.write("Second thoughts") { $0.status = .draft }
        try await author.sync()
        let post = try author.post("Second thoughts")
        try await author.delete(post)
        try await author.sync()
        try await author.device.restore(post)
        try await author.sync()
        try await author.change(author.post("Second thoughts")) { $0.status = .published }
        try await author.sync()
        #expect(try await author.stored("Second thoughts")["slug"]?.text == "second-thoughts")
    }

    @Test func `a draft is scheduled, published, trashed and restored`() async throws {
        let date = try #require(Date(iso: "2090-01-10T23:30:00Z"))
        try await author.write("Plan") { $0.status = .draft }
        try await author.sync()
        try await author.change(author.post("Plan")) { ($0.status, $0.date) = (.scheduled, date) }
        try await author.sync()
        let scheduled = try await author.stored("Plan")
        #expect(scheduled["status"]?.text == "future" && scheduled["date"]?.text == "2090-01-11T08:30:00")

        try await author.change(author.post("Plan")) { $0.status = .published }
        try await author.sync()
        let post = try author.post("Plan")
        #expect(post.status == .published && post.date != date)

        try await author.delete(post)
        try await author.sync()
        #expect(try await author.ask("GET", "posts&status=trash").elements?.count == 1)
        try await author.device.restore(post)
        #expect(try await author.sync().problem == nil)
        let restored = try await author.stored("Plan")
        #expect(restored["id"]?.text == post.remoteID && restored["status"]?.text == "publish")
        #expect(try restored["slug"]?.text == "plan" && author.post("Plan").format == .markdown)
    }

    @Test func `a lost reply neither doubles a post nor makes a conflict`() async throws {
        for write in 1...2 {
            try await author.write("Post \(write)")
            try await syncLosingReply(toWrite: write)
            #expect(try await author.stored("Post \(write)")["slug"]?.text == "post-\(write)")
        }
        try await author.change(author.post("Post 1")) { $0.body = "New *words*" }
        try await syncLosingReply(toWrite: 1)
        try await author.reply("It's -- \"fine\"", on: "Post 1")
        try await syncLosingReply(toWrite: 1)

        try await admin.sync()
        #expect(try admin.posts().map(\.status) == [.published, .published, .published])
        #expect(try admin.comments(on: "Post 1").count == 1 && author.comments(on: "Post 1").count == 1)
        #expect(try author.post("Post 1").body == "New *words*" && author.post("Post 2").body == "Some *words*")
    }

    @Test func `a category that the author may not make is refused, and other posts go on`() async throws {
        try await author.write("Refused") { $0.categories = ["Novel"] }
        try await author.write("Taken") { ($0.categories, $0.tags) = (["uncategorized"], ["b", "a"]) }
        try await author.sync()
        #expect(try author.device.syncIssues().map(\.label) == ["Refused"])
        #expect(try author.post("Taken").categories == ["Uncategorized"] && author.post("Taken").tags == ["a", "b"])
    }

    @Test func `comments are threaded and moderated`() async throws {
        let (title, guest) = ("Hello world!", try await Blogger("", at: site))
        try await author.sync()
        let first = try #require(try author.comments(on: title).first)
        try await author.reply("1 < 2\n\nIndeed", on: title, to: first.uuid)
        for person in [author, admin, guest] { try await person.sync() }
        #expect(try author.comments(on: title).map(\.status) == [.approved, .held])
        #expect(try guest.comments(on: title).count == 1)

        for (status, visible) in [(CommentStatus.approved, 2), (.spam, 1), (.held, 1), (.approved, 2)] {
            try await admin.change(#require(admin.comments(on: title).last)) { $0.status = status }
            #expect(try await admin.sync().problem == nil)
            try await guest.sync()
            #expect(try guest.comments(on: title).count == visible)
        }
        let thread = try guest.comments(on: title)
        #expect(thread.last?.parent == thread.first?.uuid)
        #expect(thread.last?.body == "<p>1 &lt; 2</p>\n<p>Indeed</p>\n")

        let reply = try #require(try admin.comments(on: title).last)
        try await admin.delete(reply)
        for person in [admin, author] { try await person.sync() }
        #expect(try author.comments(on: title).count == 1)
        try await admin.device.restore(reply)
        for person in [admin, author] { try await person.sync() }
        #expect(try author.comments(on: title).last?.remoteID == reply.remoteID)
    }

    @Test func `a subscriber's held comment stays though no list shows it`() async throws {
        let user: JSONValue = [
            "username": .string("sam"), "email": .string("sam@example.test"), "password": .string("sam-test-pw"),
        ]
        try await admin.ask("POST", "users", body: user)
        let sam = try await Blogger("sam", at: site)
        try await sam.sync()
        try await sam.reply("First", on: "Hello world!")
        try await sam.reply("Too soon", on: "Hello world!")
        #expect(try await sam.sync().counts.waiting == 1)
        #expect(try sam.comments(on: "Hello world!").count { $0.status == .held } == 1)
    }

    private func syncLosingReply(toWrite number: Int) async throws {
        author.device.network.spoilWrite(with: .lostReply, after: number - 1)
        await #expect(throws: ServerError.self) { try await author.sync() }
        #expect(try await author.sync().problem == nil)
    }
}
