import PosternKit
import PosternKitTesting
import PosternModel
import PosternStore
import PosternTestApp
import Testing

@testable import PosternSync

/// An account whose server keeps drafts and comments but no to-dos. What it says is put straight into the store.
@MainActor
struct BlogTests {
    private let app: TestApp
    private let blog: AccountID
    private let driver: Driver

    init() async throws {
        app = try TestApp()
        blog = try await app.addBlog().id
        driver = await app.start()
    }

    private func receive(_ content: some ItemContent, isReadOnly: Bool = false) async throws {
        try await app.write { [blog] in
            try $0.incoming.receive(RemoteItem(id: "1", content: content, isReadOnly: isReadOnly), in: blog)
        }
        await driver.settle()
    }

    @Test func `another author's post offers neither editing nor moderation`() async throws {
        var comment = CommentContent()
        (comment.post, comment.body) = ("1", "Lovely")
        try await receive(post("Rye"), isReadOnly: true)
        try await receive(comment)
        await driver.type("d")
        #expect(driver.words.contains("does not let this account change"))
        await driver.type(.enter, .enter)
        #expect(!driver.screen.contains("e edit"))
        await driver.type("C")
        #expect(driver.screen.contains("R reply") && !driver.screen.contains("spam"))
    }

    @Test func `a to-do that the server cannot keep is marked in the list`() async throws {
        await driver.type("2", "n", "Sow", .enter)
        #expect(driver.selectedLine.contains("Sow (only here)"))
    }

    @Test func `discarding a post that was never sent says that it is deleted`() async throws {
        await driver.type("n", "Rye", .control("s"), "c", "d")
        #expect(try driver.screen.contains("Deleted “Rye”") && app.posts() == [])
    }

    @Test func `someone who may not publish is asked to send for review`() async throws {
        try await app.write { [blog] in
            try $0.accounts.change(blog) { $0.capabilities.postStatuses = [.draft, .pending] }
        }
        await driver.type("n", "Rye", .control("s"), "p")
        #expect(driver.words.contains("Send for review") && !driver.words.contains("Visitors"))
        await driver.type(.enter)
        #expect(try app.posts().map(\.status) == [.pending])
    }

    @Test func `a to-do made from an unsent post gains its address once there is one`() async throws {
        await driver.type("n", "Rye", .control("s"), "t")
        #expect(driver.screen.contains("blog.example keeps no to-dos"))
        let id = try app.posts()[0].id
        try await app.write { transaction in
            let change = try #require(try transaction.outgoing.change(PostContent.self, id))
            var created = change.content
            created.link = "https://blog.example/?p=7"
            try transaction.incoming.receive(reply: RemoteItem(id: "7", content: created), to: change)
        }
        #expect(try app.todos().map(\.link) == ["https://blog.example/?p=7"])
    }

    @Test func `choosing to schedule never publishes at once, and the question names the date`() async throws {
        await driver.type("n", "Rye", .tab, .tab, .tab, .tab, .right, .right, .control("s"))
        #expect(driver.words.contains("A scheduled post needs a date that is still to"))
        #expect(try app.posts() == [])
        await driver.type(.enter, .control("u"), "1 March 9am", .control("s"))
        #expect(driver.words.contains("Schedule “Rye” for 1 Mar 2027 09:00?"))
        await driver.type(.enter)
        #expect(try app.posts().map(\.status) == [.scheduled])
    }
}
