import PosternKit
import PosternKitTesting
import PosternModel
import PosternStore
import PosternTestApp
import PosternTestSupport
import Testing

/// Nothing changes on a site without a question.
@MainActor
struct PublicChangeTests {
    private let app: TestApp
    private let server: RESTServer

    init() async throws {
        app = try TestApp()
        server = try await app.connect(
            posts: #"[{"id": 1, "title": "A"}]"#, comments: #"[{"id": 1, "postId": 1, "body": "Well said"}]"#)
    }

    /// Makes the server one that has drafts and moderation, and the post one of its drafts.
    private func startWithDraft() async throws -> Driver {
        let driver = await app.start()
        try await app.write { [id = try app.posts()[0].account] transaction in
            try transaction.accounts.change(id) { account in
                account.capabilities.kinds[.post]?.fields.insert(.status)
                account.capabilities.moderatesComments = true
            }
        }
        try await setStatus(.draft)
        return driver
    }

    private func setStatus(_ status: PostStatus) async throws {
        try await app.write { [id = try app.posts()[0].id] in
            try $0.items.change(PostContent.self, id) { $0.status = status }
        }
    }

    @Test func `saving asks if the post was published while it was being edited`() async throws {
        let driver = try await startWithDraft()
        await driver.type("e", "!")
        try await setStatus(.published)
        await driver.type(.control("s"))
        #expect(try driver.words.contains("Visitors to \(server.http.host)") && app.posts()[0].title == "A")
    }

    @Test func `undoing an edit asks if the post has been published since, and undoing a star does not`() async throws {
        let driver = try await startWithDraft()
        await driver.type("e", "!", .control("s"), "s")
        try await setStatus(.published)
        await driver.type("u")
        #expect(driver.screen.contains("Undid: star"))
        await driver.type("u")
        #expect(try driver.words.contains("Undo on \(server.http.host)") && app.posts()[0].title == "A!")
    }

    @Test func `moderation asks when it takes a comment out of sight or brings one in`() async throws {
        let driver = try await startWithDraft()
        await driver.type(.enter, "C")
        #expect(driver.screen.contains("a hold"))
        await driver.type("d")
        #expect(driver.words.contains("Trash on \(server.http.host)"))
        await driver.type(.escape, "a", .enter, "s")
        #expect(driver.screen.contains("Marked as spam"))
        await driver.type("a")
        #expect(driver.words.contains("Approve on \(server.http.host)"))
    }
}
