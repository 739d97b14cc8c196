import PosternKit
import PosternKitTesting
import PosternModel
import PosternStore
import PosternTestApp
import Testing

@MainActor
struct ListColumnTests {
    @Test func `a title takes the room of columns that are empty or all alike`() async throws {
        let title = "A title that is long enough to need nearly all of the row it is in"
        let app = try await TestApp.with(posts: [title, "Short"].map { post($0) { $0.author = "Eve Holt" } })
        let driver = await app.start()
        #expect(driver.selectedLine.hasSuffix(title))
    }

    @Test func `scrolling brings a column in, and does not take it away again`() async throws {
        let posts = (1...60).map { number in post("Post \(number)") { $0.author = number == 60 ? "Sam" : "Eve" } }
        let driver = try await TestApp.with(posts: posts).start()
        #expect(!driver.screen.contains("Eve"))
        await driver.type("G")
        #expect(driver.selectedLine.hasSuffix("Sam"))
        await driver.type("g")
        #expect(driver.selectedLine.hasSuffix("Eve"))
    }

    @Test func `the source is named once a second account has posts`() async throws {
        let app = try await TestApp.with(posts: [post("Rye")])
        let blog = try await app.addBlog()
        let driver = await app.start()
        #expect(driver.selectedLine.hasSuffix("Rye"))
        try await app.write { try $0.items.add(post("Soup"), to: blog.id) }
        await driver.settle()
        #expect(driver.words.contains("Rye sam"))
        #expect(driver.words.contains("Soup blog.example"))
    }

    @Test func `comments are counted in words, and one's own posts arrive read`() async throws {
        let app = try TestApp()
        try await app.connect(
            posts: #"[{"id": 1, "userId": 1, "title": "Mine"}, {"id": 2, "userId": 2, "title": "Hers"}]"#,
            comments: #"[{"id": 1, "postId": 1, "body": "Lovely."}]"#)
        #expect(try app.posts().filter(\.isUnread).map(\.title) == ["Hers"])
        #expect(await app.start().selectedLine.hasSuffix("1 comment"))
    }

    @Test func `a ticked to-do goes below the open ones, and the cursor stays with those`() async throws {
        let app = try await TestApp.with(todos: [todo("Early", due: "2027-01-01"), todo("Sweep"), todo("Mop")])
        let driver = await app.start()
        await driver.type("2", .space)
        #expect(driver.selectedLine.contains("Sweep"))
        #expect(driver.screen.contains("1 of 3"))
        await driver.type("G")
        #expect(driver.selectedLine.contains("Early"))
        await driver.type(.space)
        #expect(driver.selectedLine.contains("Early"))
        #expect(driver.screen.contains("1 of 3"))
    }
}
