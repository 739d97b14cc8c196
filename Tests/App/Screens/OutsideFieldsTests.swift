import Foundation
import PosternKit
import PosternKitTesting
import PosternModel
import PosternStore
import PosternTestApp
import PosternTestSupport
import Testing

/// The fields of a new post, as they are typed in the person's own editor.
@MainActor
struct OutsideFieldsTests {
    /// Postern, whose own editor replaces the text with this front matter.
    private func app(writing fields: String) async throws -> TestApp {
        let folder = try await TestApp.with().folder
        let text = try folder.write("typed", "---\ntitle: Rye\n\(fields)\n---\nSlow.\n".utf8)
        return try TestApp(folder: folder, editor: "cp \(text)")
    }

    @Test(arguments: [
        ("published", "2090-03-01T09:00Z", PostStatus.scheduled), ("scheduled", "2090-03-01T09:00Z", .scheduled),
        ("published", "2001-03-01T09:00Z", .published), ("draft", "2090-03-01T09:00Z", .draft),
    ])
    func `a post that had no date takes the one that is typed`(status: String, date: String, saved: PostStatus)
        async throws
    {
        let app = try await app(writing: "status: \(status)\ndate: \(date)")
        await app.start().type("n", .control("o"), .control("s"))
        let post = try #require(app.posts().first)
        #expect(post.date == Date(iso: date))
        #expect(post.status == saved)
        #expect(!post.dateFloats)
    }

    @Test func `a saved draft with no date takes one in words`() async throws {
        let app = try await app(writing: "status: published\ndate: tomorrow 9am")
        let driver = await app.start()
        await driver.type("n", "Rye", .control("s"))
        #expect(try app.posts().map(\.dateFloats) == [true])
        await driver.type("E")
        await driver.type(.control("s"))
        #expect(try app.posts().map(\.status) == [.scheduled])
    }

    @Test func `a date that is left empty still floats`() async throws {
        let app = try await app(writing: "date:")
        await app.start().type("n", .control("o"), .control("s"))
        #expect(try app.posts().map(\.dateFloats) == [true])
    }

    @Test func `the page of fields takes a date too`() async throws {
        let app = try await TestApp.with()
        await app.start().type("n", "Rye", .tab, .tab, .tab, .tab, .tab, "2090-03-01 09:00", .control("s"))
        #expect(try app.posts().map(\.date) == [Date(iso: "2090-03-01T09:00Z")])
        #expect(try app.posts().map(\.dateFloats) == [false])
    }

    @Test func `every other key reaches the post`() async throws {
        let app = try await app(
            writing: """
                categories: [Food]
                tags: [slow]
                slug: a-rye
                excerpt: Dark
                image: https://a.test/a.jpg
                sticky: true
                comments: false
                password: sesame
                weight: 2
                """)
        await app.start().type("n", .control("o"), .control("s"))
        let post = try #require(app.posts().first)
        #expect(post.title == "Rye")
        #expect(post.categories == ["Food"])
        #expect(post.tags == ["slow"])
        #expect(post.slug == "a-rye")
        #expect(post.excerpt == "Dark")
        #expect(post.image == "https://a.test/a.jpg")
        #expect(post.isSticky)
        #expect(!post.allowsComments)
        #expect(post.password == "sesame")
        #expect(post.frontMatter?.trimmed == "weight: 2")
    }

    @Test func `the type makes it a page`() async throws {
        let app = try await app(writing: "type: page")
        await app.start().type("n", .control("o"), .control("s"))
        var types: [PostType] = []
        try app.store.read {
            try $0.items.forEach(PostContent.self, in: app.visible) { post, _ in types.append(post.type) }
        }
        #expect(types == [.page])
    }

    @Test func `an author, for whom the editor has no field, is refused and not dropped`() async throws {
        let driver = try await app(writing: "author: Bo").start()
        await driver.type("n", .control("o"))
        #expect(driver.words.contains("the author cannot be changed here"))
    }
}
