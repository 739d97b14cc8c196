import Foundation
import PosternContract
import PosternJSON
import PosternModel
import PosternSync
import Testing

@testable import PosternStore

@Suite(.needsServers, .serialized)
struct WordPressFieldTests {
    private let site: RealServer
    private let admin: Blogger

    init() async throws {
        site = try RealServer("wordpress")
        admin = try await Blogger("admin", at: site)
    }

    @discardableResult
    private func make(_ route: String, _ fields: [String: JSONValue]) async throws -> JSONValue {
        let body = JSONValue.object(fields.map { JSONValue.Member($0, $1) })
        return try #require(await admin.ask("POST", route, body: body)["id"])
    }

    private func categoryNames() async throws -> [String] {
        try await admin.ask("GET", "categories").elements?.compactMap { $0["name"]?.text } ?? []
    }

    @Test func `categories keep their commas and parents, and one is made only knowingly`() async throws {
        let life = try await make("categories", ["name": .string("Food, Drink & Life")])
        let art = try await make("categories", ["name": .string("Art")])
        try await make("categories", ["name": .string("Bread"), "parent": life])
        let artBread = try await make("categories", ["name": .string("Bread"), "parent": art])
        try await make("posts", ["title": .string("Rye"), "categories": .array([life])])
        let writer = try await CommandLineBlogger("admin", at: site)
        let id = String(try await writer.succeed("posts", "--search", "Rye").trimmed.prefix(while: \.isNumber))

        #expect(
            try await writer.run(["posts", "edit", id, "--category", "Baking"]).messages.contains("--new-category"))
        #expect(try await writer.run(["posts", "edit", id, "--category", "Bread"]).messages.contains("“Art > Bread”"))
        try await writer.succeed("posts", "edit", id, "--new-category", "Baking", "--category", "art > bread")
        try await writer.succeed("sync")
        let expected = ["Art", "Baking", "Bread", "Bread", "Food, Drink &amp; Life", "Uncategorized"]
        #expect(try await categoryNames() == expected)
        try await admin.sync()
        #expect(try admin.post("Rye").categories.sorted() == ["Art > Bread", "Baking", "Food, Drink & Life"])
        #expect(try await admin.stored("Rye")["categories"]?.elements?.contains(artBread) == true)
        #expect(try await writer.succeed("posts", "--search", "category:bread", "--count") == "1")

        try await writer.succeed("posts", "edit", id, "--new-category", "Art > Cake > Icing")
        try await writer.succeed("sync")
        try await admin.sync()
        #expect(try admin.post("Rye").categories.contains("Art > Cake > Icing"))
    }

    @Test func `front matter and options give the fields, and none of it is body`() async throws {
        let writer = try await CommandLineBlogger("admin", at: site)
        try writer.folder.write(
            "walk.md", "---\ntitle: Walk\nmemo: ask Bo first\nslug: 散歩\ndraft: false\n---\nText\n".utf8)
        let id = try await writer.succeed(
            "posts", "add", "--body-file", "walk.md", "--excerpt", "Short", "--tag", "a, b", "--sticky", "yes",
            "--comments", "off")
        try await writer.succeed("sync")
        try await admin.sync()
        var post = try admin.post("Walk")
        #expect(post.status == .draft)
        #expect(!post.body.contains("memo"))
        #expect(post.slug == "散歩")
        #expect(post.excerpt == "Short")
        #expect(post.tags == ["a, b"])
        #expect(post.isSticky)
        #expect(!post.allowsComments)

        try await writer.succeed("posts", "edit", id, "--sticky", "no", "--post-password", "rye", "--excerpt", "")
        try await writer.succeed("sync")
        try await admin.sync()
        post = try admin.post("Walk")
        #expect(post.password == "rye")
        #expect(post.excerpt == "")
        #expect(!post.isSticky)

        try await writer.succeed("posts", "edit", id, "--sticky", "yes", "--post-password", "")
        try await writer.succeed("sync")
        #expect(try await admin.stored("Walk")["sticky"]?.boolean == true)
    }

    @Test func `a post from the site is edited as Markdown, and its title keeps its markup`() async throws {
        let body = "<!-- wp:paragraph -->\n<p>One</p>\n<!-- /wp:paragraph -->\n\n<!-- wp:latest-posts /-->"
        try await make("posts", ["title": .string("With <em>mark</em>"), "content": .string(body)])
        let writer = try await CommandLineBlogger("admin", at: site)
        let id = String(try await writer.succeed("posts", "--search", "mark").trimmed.prefix(while: \.isNumber))
        let markdown = try await writer.succeed("posts", "show", id, "--markdown")
        try writer.folder.write("text", markdown.replacing("One", with: "*Two*").utf8)
        try await writer.succeed(
            "posts", "edit", id, "--body-file", "text", "--format", "markdown", "--title", "With mark!")
        try await writer.succeed("sync")

        try await admin.sync()
        let stored = try await admin.stored("With mark!")
        #expect(stored["title"]?["raw"]?.text == "With <em>mark</em>!")
        #expect(stored["content"]?["raw"]?.text == body.replacing("One", with: "<em>Two</em>"))
    }

    @Test func `a page is written, published, commented on, deleted and restored`() async throws {
        let writer = try await CommandLineBlogger("admin", at: site)
        let id = try await writer.succeed("posts", "add", "--title", "About us", "--page", "--comments", "on")
        try await writer.succeed("posts", "publish", id)
        try await writer.succeed("sync")
        let page = try #require(await admin.ask("GET", "pages&slug=about-us").elements?.first?["id"])
        try await make("comments", ["post": page, "content": .string("Well met")])
        try await writer.succeed("sync")
        #expect(try await writer.succeed("posts", "show", id).contains("Well met"))

        let guest = try await Blogger("", at: site)
        try await guest.sync()
        #expect(try guest.device.item(PostContent.self, "About us").type == .page)

        try await writer.succeed("posts", "rm", id)
        try await writer.succeed("sync")
        #expect(try await admin.ask("GET", "pages&status=trash").elements?.first?["id"] == page)
        try await writer.succeed("posts", "restore", id)
        try await writer.succeed("sync")
        #expect(try await admin.ask("GET", "pages&slug=about-us&status=draft").elements?.first?["id"] == page)
    }

    @Test func `a draft that is published on the site is dated then, unless a date was chosen`() async throws {
        let weekAgo = Date(timeIntervalSince1970: Double(Date.now.wholeSeconds - 7 * 86_400))
        for floats in [true, false] {
            try await admin.write("Floats \(floats)") {
                $0.status = .draft
                $0.date = weekAgo
                $0.dateFloats = floats
            }
            try await admin.sync()
            let post = try admin.post("Floats \(floats)")
            #expect(post.dateFloats == floats)
            try await make("posts/\(#require(post.remoteID))", ["status": .string("publish")])
        }
        try await admin.sync()
        #expect(try #require(admin.post("Floats true").date) > weekAgo + 6 * 86_400)
        #expect(try admin.post("Floats false").date == weekAgo)
    }

    @Test func `someone who has published nothing is listed and named`() async throws {
        let author = try await Blogger("author", at: site)
        try await author.write("Pending") { $0.status = .draft }
        try await author.sync()
        let editor: [String: JSONValue] = [
            "username": .string("ed"), "password": .string("ed-test-pw"), "email": .string("ed@example.test"),
            "roles": .array([.string("editor")]),
        ]
        try await make("users", editor)
        let ed = try await Blogger("ed", at: site)
        try await ed.sync()
        #expect(try ed.post("Pending").author == "author")
        let names = try ed.device.store.read { try $0.authors.all(in: ed.device.account).map(\.name) }
        #expect(names.sorted() == ["admin", "author", "ed"])
    }

    @Test func `posts that format 1 fetched gain their fields with no conflict, and send no default`() async throws {
        let food = try await make("categories", ["name": .string("Food")])
        let bread = try await make("categories", ["name": .string("Bread"), "parent": food])
        let titles = ["Untouched", "Edited", "Deleted", "Restored"]
        for title in titles {
            let fields: [String: JSONValue] = [
                "title": .string(title), "status": .string("publish"), "excerpt": .string("Short"),
                "password": .string("rye"), "comment_status": .string("closed"), "categories": .array([food, bread]),
            ]
            try await make("posts", fields)
        }
        try await admin.sync()
        try await admin.device.store.write { transaction in
            try transaction.reader.database.run(
                script: """
                    UPDATE posts SET slug = NULL, excerpt = '', password = NULL, allowsComments = 1,
                        categories = replace(categories, 'Food > ', ''), version = replace(version, ',"post",false', '')
                    WHERE type = 'post';
                    INSERT INTO partialPosts SELECT id FROM posts WHERE type = 'post';
                    """)
        }
        let restored = try await admin.device.delete(PostContent.self, "Restored")
        let restoredID = try #require(restored.remoteID)
        try await admin.ask("DELETE", "posts/\(restoredID)")
        try await admin.device.store.write {
            try $0.incoming.receiveDeletion(PostContent.self, remoteID: restoredID, in: restored.account)
        }
        try await admin.device.restore(restored)
        try await admin.delete(admin.post("Deleted"))
        try await admin.change(admin.post("Edited")) {
            $0.slug = "mine"
            $0.categories = ["Food"]
        }

        try await admin.sync()
        #expect(try admin.device.states() == [])
        #expect(try !admin.posts().contains { $0.title == "Deleted" })
        #expect(try await admin.stored("Edited")["slug"]?.text == "mine")
        #expect(try await admin.stored("Edited")["categories"] == .array([food]))
        #expect(try admin.post("Untouched").categories.sorted() == ["Food", "Food > Bread"])
        for title in ["Untouched", "Edited", "Restored"] {
            #expect(try await admin.stored(title)["password"]?.text == "rye")
            #expect(try admin.post(title).excerpt == "Short")
            #expect(try !admin.post(title).allowsComments)
        }
    }
}
