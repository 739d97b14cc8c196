import PosternKit
import PosternKitTesting
import PosternModel
import PosternTestApp
import Testing

/// Keys that arrive in one batch, as over a slow link, do what they would have done one by one.
@MainActor
struct HasteTests {
    private let posts = [post("Rye loaf"), post("Soup"), post("Spelt loaf"), post("Tea")]

    @Test func `each delete takes the post that has come under the cursor`() async throws {
        let app = try await TestApp.with(posts: posts)
        let driver = await app.start()
        driver.typeWithoutWaiting("dddu")
        await driver.settle()
        #expect(try app.posts().map(\.title) == ["Spelt loaf", "Tea"])
    }

    @Test func `a move after a search is made among its results`() async throws {
        let app = try await TestApp.with(posts: posts)
        let driver = await app.start()
        driver.typeWithoutWaiting("/loaf", .enter, "js")
        await driver.settle()
        #expect(try app.posts().filter(\.isStarred).map(\.title) == ["Spelt loaf"])
    }

    @Test func `keys after saving go to the list, and quitting loses nothing`() async throws {
        let app = try await TestApp.with()
        let driver = await app.start()
        driver.typeWithoutWaiting("n", "A walk", .control("s"), "sq")
        await driver.wait { driver.application.exit == .quit }
        #expect(try app.posts().filter(\.isStarred).map(\.title) == ["A walk"] && app.drafts() == [])
    }

    @Test func `text that is discarded at once is not offered again`() async throws {
        let app = try await TestApp.with()
        let driver = await app.start()
        driver.typeWithoutWaiting("n", "Oops", .escape, .right, .enter)
        await driver.type("n", "Kept", .control("s"))
        #expect(try app.drafts() == [])
    }
}
