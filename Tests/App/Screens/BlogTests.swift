import PosternKit
import PosternKitTesting
import PosternModel
import PosternStore
import Testing

/// An account whose server keeps drafts and comments but no to-dos. What it says is put straight into the store.
@MainActor
struct BlogTests {
    private let app: TestApp
    private let blog: AccountID
    private let driver: Driver

    init() async throws {
        app = try TestApp()
        blog = try await app.dependencies.workspace.write { transaction in
            let id = try transaction.addAccount(kind: .wordpress, user: "sam", name: "blog").id
            try transaction.logIn(id, stays: true)
            return try transaction.changeAccount(id) {
                $0.connection = Connection(server: "https://blog.example")
                $0.capabilities = Capabilities(
                    [
                        .post: .init(fields: [.title, .status], isWritable: true),
                        .comment: .init(fields: [.post, .body, .status], isWritable: true),
                    ], moderatesComments: true)
            }.id
        }
        driver = await app.start()
    }

    private func receive(_ content: some ItemContent, isReadOnly: Bool = false) async throws {
        try await app.dependencies.workspace.write { [blog] in
            try $0.receive(RemoteItem(id: "1", content: content, isReadOnly: isReadOnly), in: blog)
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
}
