import PosternKitTesting
import PosternModel
import PosternStore
import PosternTestApp
import Testing

@MainActor
struct RecoveryTests {
    @Test func `every draft is offered once, the next when the editor of the last has closed`() async throws {
        let app = try await TestApp.with()
        for title in ["Oldest", "Middle", "Latest"] {
            var draft = Draft(of: PostContent(), in: app.account)
            draft.values = ["title": title]
            try await app.store.keep(draft)
        }
        let driver = await app.start()
        await driver.wait { driver.screen.contains("“Latest”") }
        await driver.type(.enter)
        await driver.wait { driver.stack.last == "PostEditorScreen" }
        await driver.type(.control("s"))
        for title in ["Middle", "Oldest"] {
            await driver.wait { driver.screen.contains("“\(title)”") }
            await driver.type(.escape)
        }
        await driver.type("2", "1")
        #expect(try !driver.screen.contains("Unsaved text") && app.drafts().count == 2)
    }
}
