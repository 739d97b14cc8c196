import Foundation
import PosternKit
import PosternKitTesting
import PosternModel
import PosternStore
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct PostEditorTests {
    private static let gif: [UInt8] = Array("GIF89a and the rest".utf8)

    /// A site that has categories, tags and one picture.
    private func site() async throws -> TestApp {
        let app = try TestApp()
        let id = try await app.addBlog().id
        try await app.write { transaction in
            _ = try transaction.accounts.change(id) {
                $0.capabilities.kinds[.post]?.fields.formUnion([.body, .categories, .tags])
                $0.capabilities.hasMediaLibrary = true
                $0.capabilities.takesPictures = true
            }
            let categories = ["Food", "Food > Bread", "Food, Drink & Life"].map { (Term.Kind.category, $0) }
            let terms = (categories + [(.tag, "rye")]).enumerated().map { Term($1.0, id: "\($0)", name: $1.1) }
            try transaction.terms.replaceAll(with: terms, in: id)
            let crumb = MediaItem(
                id: "4", address: "https://blog.example/crumb.jpg", title: "Crumb", description: "Open crumb")
            try transaction.media.replaceLibrary(of: id, with: [crumb])
        }
        return app
    }

    @Test func `the text gets the screen, and the fields are one key away`() async throws {
        let driver = try await TestApp.with(posts: [
            post("Rye", body: (1...40).map { "line \($0)" }.joined(separator: "\n"))
        ]).start()
        await driver.type("e", .enter)
        #expect(driver.screen.contains("line 18"))
        #expect(driver.lines[23].contains("Tab fields"))
        #expect(driver.lines[23].hasSuffix("80 words"))
        await driver.type(.tab)
        #expect(driver.screen.contains("Slug"))
        #expect(!driver.screen.contains("line 1"))
        await driver.type(.escape, "A ", .up, .up, .up)
        #expect(driver.screen.contains("A line 1"))
    }

    @Test func `a category is completed with its parent, or picked`() async throws {
        let app = try await site()
        let driver = await app.start()
        await driver.type("n", "Rye", .tab, .tab, "br")
        #expect(driver.screen.contains("Food > Bread"))
        await driver.type(.tab, .control("x"), "drink", .enter, .tab, "RYE", .control("s"))
        #expect(try app.posts().map(\.categories) == [["Food > Bread", "Food, Drink & Life"]])
        #expect(try app.posts().map(\.tags) == [["rye"]])
    }

    @Test func `a new category is made only knowingly`() async throws {
        let app = try await site()
        let driver = await app.start()
        await driver.type("n", "Rye", .tab, .tab, "Fodo", .control("s"))
        #expect(driver.words.contains("Create the category “Fodo” on the site?"))
        await driver.type(.escape)
        #expect(try app.posts() == [])
        await driver.type(.control("s"), .enter)
        #expect(try app.posts().map(\.categories) == [["Fodo"]])
    }

    @Test func `a picture is inserted from a file, whose path is completed and checked`() async throws {
        let app = try await TestApp.with()
        try app.folder.write("my loaf.gif", Self.gif)
        try app.folder.write("fake.gif", "words".utf8)
        let driver = await app.start(columns: 130)
        await driver.type("n", "Rye", .enter, "Look.", .control("x"), "\(app.folder.path)/fake.gif", .enter)
        #expect(driver.screen.contains("That is no PNG"))
        await driver.type(
            .control("u"), "\(app.folder.path)/my", .tab, .enter, "A [round] loaf", .enter, "Nice.", .control("s"))
        let body = try app.posts()[0].body
        #expect(
            body.wholeMatch(of: /Look\.\n\n!\[A \\\[round\\\] loaf\]\(<?postern:\w+\/my-loaf\.gif>?\)\n\nNice\./)
                != nil, "\(body)")
    }

    @Test func `a picture is inserted from the site's library, with its description`() async throws {
        let app = try await site()
        let driver = await app.start()
        await driver.type("n", "Rye", .enter, .control("x"), "crumb", .enter, .enter, .control("s"))
        #expect(try app.posts().map(\.body) == ["![Open crumb](https://blog.example/crumb.jpg)\n\n"])
    }

    @Test func `a path can be typed straight into the list of the site's pictures`() async throws {
        let app = try await site()
        let path = try app.folder.write("loaf.gif", Self.gif)
        let driver = await app.start(columns: 130)
        await driver.type("n", "Rye", .enter, .control("x"), "\(app.folder.path)/lo")
        #expect(driver.screen.contains("File or web address: /"))
        await driver.type(.enter)
        #expect(driver.screen.contains("There is no such file"))
        await driver.type(.escape, .control("x"), "\(path)", .enter, "A loaf", .enter, .control("s"))
        #expect(try app.posts().first?.body.hasPrefix("![A loaf](postern:") == true)
    }

    @Test func `a path is completed in the list of the site's pictures too`() async throws {
        let app = try await site()
        try app.folder.write("loaf.gif", Self.gif)
        let driver = await app.start(columns: 130)
        await driver.type("n", "Rye", .enter, .control("x"), "\(app.folder.path)/loa", .tab, .enter)
        await driver.type("A loaf", .enter, .control("s"))
        #expect(try app.posts().first?.body.hasPrefix("![A loaf](postern:") == true)
    }

    @Test func `the preview is beside the text where there is room, and a screen of its own anywhere`() async throws {
        let driver = try await TestApp.with().start(columns: 160)
        await driver.type("n", "Rye", .enter, "- a **big** loaf")
        #expect(driver.screen.contains("• a big loaf"))
        await driver.type(.key(.alt("p")))
        #expect(!driver.screen.contains("• a big loaf"))
        await driver.type(.control("p"))
        #expect(driver.stack.last == "PostPreviewScreen")
        #expect(driver.screen.contains("• a big loaf"))
        await driver.type(.control("p"))
        #expect(driver.stack.last == "PostEditorScreen")
    }

    @Test func `the comment stays in view while it is answered, however long it is`() async throws {
        let app = try await TestApp.with(posts: [post("A")])
        try await app.write { [uuid = try app.posts()[0].uuid, id = app.account] transaction in
            var comment = CommentContent()
            comment.post = uuid
            comment.author = "Bo"
            comment.body = (1...12).map { "Point \($0)." }.joined(separator: "\n")
            try transaction.items.add(comment, to: id)
        }
        let driver = await app.start()
        await driver.type(.enter, "R", .down, .enter, "Thanks")
        #expect(driver.screen.contains("Bo wrote:"))
        #expect(!driver.screen.contains("Point 12."))
        await driver.type(.control("p"))
        #expect(driver.screen.contains("Point 12."))
        #expect(driver.screen.contains("Thanks"))
    }

    @Test func `the editor is freed after a picker and a prompt have been left open`() async throws {
        let driver = try await site().start()
        await driver.type("n")
        weak let viewModel = driver.application.screens.last?.viewModel
        await driver.type(.control("x"), .enter, .escape, .control("x"), .escape, .escape)
        await driver.wait { viewModel == nil }
    }
}
