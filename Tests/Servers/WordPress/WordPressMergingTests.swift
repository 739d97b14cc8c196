import PosternJSON
import PosternModel
import PosternStore
import PosternSync
import Testing

@Suite(.needsServers, .serialized)
struct WordPressMergingTests {
    private let author: Blogger

    init() async throws {
        author = try await Blogger("author", at: RealServer("wordpress"))
        // An author may not use this attribute, so the site stores the first paragraph tidied.
        try await author.write("Walk") { $0.body = "One <b onclick=\"x\">step</b>\n\nTwo *steps*\n\nThree steps\n" }
        try await author.sync()
    }

    private func htmlOnSite() async throws -> String {
        try #require(try await author.stored("Walk")["content"]?["raw"]?.text)
    }

    private func edit(here: [String], onSite: [String]) async throws {
        let post = try author.post("Walk")
        let html = try await htmlOnSite().replacing(onSite[0], with: onSite[1])
        try await author.ask("POST", "posts/\(#require(post.remoteID))", body: ["content": .string(html)])
        try await author.change(post) { $0.body = $0.body.replacing(here[0], with: here[1]) }
        try await author.sync()
    }

    @Test func `paragraph 1 in Markdown here and paragraph 3 on the site are merged`() async throws {
        try await edit(here: ["One", "*First*"], onSite: ["Three", "Many"])
        let merged = ["<em>First</em> <b>step</b>", "Two <em>steps</em>", "Many steps"].asParagraphBlocks
        #expect(try await htmlOnSite() == merged)
        #expect(try author.post("Walk").body == merged)
        #expect(try author.device.syncIssues().isEmpty)
    }

    @Test func `a true conflict has both sides in HTML`() async throws {
        try await edit(here: ["Three", "*Few*"], onSite: ["Three", "Many"])
        let issue = try #require(try author.device.syncIssues().first)
        let detail = try author.device.store.read { try $0.syncIssues.conflict(issue.id, in: [issue.account]) }
        let hunks = ConflictReview(try #require(detail)).questions.compactMap(\.hunk)
        #expect(
            hunks.map(\.mine) == [["<!-- wp:paragraph -->", "<p><em>Few</em> steps</p>", "<!-- /wp:paragraph -->"]])
        #expect(hunks.map(\.theirs) == [["<!-- wp:paragraph -->", "<p>Many steps</p>", "<!-- /wp:paragraph -->"]])
    }
}
