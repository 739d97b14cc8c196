import Foundation
import PosternContract
import PosternModel
import PosternSync
import Testing

@Suite(.needsServers, .serialized)
struct WordPressLossTests {
    private let site: RealServer
    private let admin: Blogger

    init() async throws {
        site = try RealServer("wordpress")
        admin = try await Blogger("admin", at: site)
    }

    @Test func `what a site restored from a dump lacks is in the trash, and is sent again unpublished`() async throws {
        let device = admin.device
        try await admin.write("Beans")
        try await admin.sync()
        try site.run("wordpress-dump", ["save"])
        try await admin.write("Rye")
        try await admin.reply("Well risen", on: "Beans")
        try await admin.change(admin.post("Beans")) { $0.title = "Broad beans" }
        try await admin.sync()
        let rye = try admin.post("Rye")
        let comment = try #require(try admin.comments(on: "Broad beans").first)

        try site.run("wordpress-dump", ["restore"])
        let report = try await admin.sync()
        #expect(report.removed == [.post: 1, .comment: 1])
        #expect(report.reverted == 1)
        #expect(try device.keptTexts(PostContent.self).contains(.text("Broad beans")))

        let other = try await admin.ask(
            "POST", "posts", body: ["title": .string("Leeks"), "content": .string("Thin them")])
        #expect(other["id"]?.text == rye.remoteID)
        try await admin.sync()
        #expect(try device.trash(PostContent.self).map(\.content) == [rye.content])

        try await device.restoreFromTrash(rye)
        try await device.restoreFromTrash(comment)
        for _ in 1...2 { #expect(try await admin.sync().problem == nil) }
        #expect(try await admin.ask("GET", "posts&status=any&search=Rye").elements?.count == 1)
        #expect(try await admin.stored("Rye")["status"]?.text == "draft")
        #expect(try await admin.stored("Leeks")["content"]?["raw"]?.text == "Thin them")
        #expect(try admin.comments(on: "Beans").map(\.status) == [.held])
    }

    @Test func `a post that is deleted and restored has its comments again`() async throws {
        try await admin.write("Beans")
        try await admin.sync()
        try await admin.reply("Well grown", on: "Beans")
        try await admin.sync()
        let post = try admin.post("Beans")
        let comment = try #require(try admin.comments(on: "Beans").first?.remoteID)

        try await admin.device.store.write { try $0.items.delete(PostContent.self, post.id) }
        for _ in 1...2 { #expect(try await admin.sync().removed.values.allSatisfy { $0 == 0 }) }
        try await admin.device.restoreFromTrash(post)
        for _ in 1...2 { #expect(try await admin.sync().problem == nil) }
        #expect(try await admin.ask("GET", "comments/\(comment)")["status"]?.text == "approved")
        #expect(try admin.comments(on: "Beans").map(\.status) == [.approved])
    }

    @Test func `a cache that drops unknown parameters makes no old text win, and revisions have each`() async throws {
        try await admin.write("Rye") { $0.format = .html }
        try await admin.change(admin.post("Rye")) { $0.body = "one" }
        try await admin.sync()
        admin.device.network.use(CachingClient(ignoring: ["_"]))
        for word in [" two", " three"] {
            try await admin.change(admin.post("Rye")) { $0.body += word }
            try await admin.sync()
        }
        #expect(try admin.post("Rye").body == "one two three")
        #expect(try await admin.stored("Rye")["content"]?["raw"]?.text == "one two three")

        #expect(try admin.account.capabilities.hasRevisions)
        let source = try #require(admin.device.backend(for: admin.account) as? any RevisionSource)
        let revisions = try await source.revisions(ofPost: #require(admin.post("Rye").remoteID))
        #expect(revisions.map(\.body) == ["one two three", "one two", "one"])
        #expect(revisions.map(\.author) == ["admin", "admin", "admin"])
    }

    @Test func `with a slow clock a post that the site would publish at once is held`() async throws {
        admin.device.setClock(ahead: -7200)
        try await admin.write("Rye") { post in
            post.status = .scheduled
            post.date = Date.now - 3600
        }
        try await admin.sync()
        #expect(try admin.device.states() == [.held])
        #expect(try await admin.ask("GET", "posts&status=any&search=Rye").elements?.count == 0)
    }
}
