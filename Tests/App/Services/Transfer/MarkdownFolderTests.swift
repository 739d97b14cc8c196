import Foundation
import PosternFiles
import PosternModel
import PosternServices
import PosternStore
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct MarkdownFolderTests {
    private let site: TemporaryFolder

    init() throws { site = try TemporaryFolder() }

    private func write(_ files: [String: String]) throws {
        for (name, text) in files { try PrivateFiles.replace("\(site.path)/\(name)", with: Data(text.utf8)) }
    }

    private func files(in folder: String = "out") throws -> [String: String] {
        let root = "\(site.path)/\(folder)"
        var texts: [String: String] = [:]
        for name in try FileManager.default.subpathsOfDirectory(atPath: root) {
            texts[name] = try? String(contentsOfFile: "\(root)/\(name)", encoding: .utf8)
        }
        return texts
    }

    @discardableResult
    private func load(_ name: String, into app: TestApp) async throws -> Import.Outcome {
        let file = try ImportFile(path: "\(site.path)/\(name)", options: ImportOptions(now: app.clock.now, zone: .utc))
        let account = try app.state.requireAccount(app.account)
        return try await Import(file, into: account, beside: [account]).run(in: app.store)
    }

    @discardableResult
    private func export(_ app: TestApp, to name: String = "out") throws -> MarkdownExport.Outcome {
        try app.services.transfer.exportMarkdown(of: app.state.loggedInAccounts, into: "\(site.path)/\(name)")
    }

    private func summaries(_ app: TestApp) throws -> [String] {
        var lines: [String] = []
        try app.store.read { reader in
            try reader.items.forEach(PostContent.self, in: [app.account]) { post, _ in
                lines.append("\(post.title) \(post.type) \(post.status) \(post.slug ?? "-")")
            }
        }
        return lines.sorted()
    }

    @Test func `a Hugo site gives its posts and pages, with their pictures`() async throws {
        try write([
            "hugo.toml": "", "README.md": "No post", "content/about.md": "---\ntitle: About\n---\n",
            "content/posts/_index.md": "---\ntitle: Posts\n---\n", "content/posts/old.html": "<p>",
            "content/posts/rye/index.md": "+++\ntitle = 'Rye'\ndraft = true\nimage = '/top.gif'\n+++\n![](a%20b.gif)\n",
            "content/posts/rye/a b.gif": "GIF89a one", "static/top.gif": "GIF89a two",
            "content/posts/later.md": "---\ntitle: Later\ndate: 2090-01-01\nweight: 2\n---\n",
            "content/ideas/_index.md": "---\ncascade: {draft: true}\n---\n",
            "content/ideas/x.md": "---\ntitle: Idea\n---\n",
        ])
        let app = try await TestApp.with()
        let outcome = try await load("", into: app)
        #expect(
            try summaries(app) == [
                "About page published about", "Idea post draft x", "Later post scheduled later", "Rye post draft rye",
            ])
        #expect(
            outcome.notes == [
                "Not Markdown, so not imported: content/posts/old.html.",
                "Kept for a later export, but not used: weight.",
            ])
        let rye = try #require(app.posts().first { $0.title == "Rye" })
        #expect(rye.body.wholeMatch(of: /!\[\]\(postern:\w+\/a-b\.gif\)\n/) != nil)
        #expect(rye.image.flatMap(StoredPicture.init)?.name == "top.gif")
        #expect(try await load("", into: app).report.skipped == [.post: 4])
    }

    @Test func `a Jekyll site gives dates from names, and both kinds of draft`() async throws {
        try write([
            "_posts/2026-03-01-rye.md": "---\ntitle: Rye\ntags: bread slow\ncategory: Food, Drink\n---\n",
            "_posts/2026-03-02-oat.markdown":
                "---\ntitle: Oat\npublished: false\ndate: 2026-03-04 10:00:00 +0100\n---\n",
            "_drafts/spelt.md": "---\ntitle: Spelt\n---\n", "about.md": "---\ntitle: About\n---\n", "README.md": "# No",
            "_drafts/empty.md": "\n", "_site/copy.md": "---\ntitle: Built\n---\n",
        ])
        let app = try await TestApp.with()
        try await load("", into: app)
        #expect(
            try summaries(app) == [
                "About page published about", "Oat post draft oat", "Rye post published rye", "Spelt post draft spelt",
            ])
        let posts = Dictionary(uniqueKeysWithValues: try app.posts().map { ($0.title, $0.content) })
        #expect(posts["Rye"]?.date == Date(iso: "2026-03-01T00:00Z"))
        #expect(posts["Oat"]?.date == Date(iso: "2026-03-04T09:00Z"))
        #expect(posts["Rye"]?.tags == ["bread", "slow"])
        #expect(posts["Rye"]?.categories == ["Food, Drink"])
    }

    @Test func `no picture is read from outside the folder`() async throws {
        let body = "![](../secret.gif) ![](\(site.path)/secret.gif) ![](link.gif) ![](words.gif)\n"
        try write(["secret.gif": "GIF89a", "in/a.md": body, "in/words.gif": "words"])
        try FileManager.default.createSymbolicLink(
            atPath: site.path + "/in/link.gif", withDestinationPath: "../secret.gif")
        let app = try await TestApp.with()
        #expect(try await load("in", into: app).notes.last?.hasSuffix("link.gif, words.gif.") == true)
        #expect(try app.posts().map(\.body) == [body])
    }

    @Test func `one bad file is named, and nothing is imported`() async throws {
        try write(["a.md": "Fine", "b.md": "---\ntitle: a: b\n---\n"])
        let app = try await TestApp.with()
        let error = await #expect(throws: (any Error).self) { try await load("", into: app) }
        #expect(String(describing: error).contains("b.md, line 2"))
        #expect(try app.posts() == [])
    }

    @Test func `no title leads out of the folder, or over another file`() async throws {
        try write(["out/rye.md": "Mine"])
        let titles = ["../../etc/x", "/", "Rye", "RYE", "index", "_index", String(repeating: "é", count: 400)]
        try export(await TestApp.with(posts: titles.map { post($0) } + [post("S") { $0.slug = "..%2F..%2Fs" }]))
        let names = [
            "etc-x", "post", "rye", "rye-2", "rye-3", "index-2", "index-3", String(repeating: "é", count: 40), "s",
        ]
        #expect(try Set(files().keys) == Set(names.map { $0 + ".md" }))
        #expect(try files()["rye.md"] == "Mine")
    }

    @Test func `a post that has gone private leaves no public file behind`() async throws {
        let app = try await TestApp.with(posts: [post("Rye"), post("Oat")])
        try export(app)
        try await app.write { transaction in
            try transaction.items.change(PostContent.self, id(1)) { $0.title = "Secret" }
            try transaction.items.change(PostContent.self, id(1)) { $0.status = .private }
            try transaction.items.delete(PostContent.self, id(2))
        }
        #expect(try export(app).leftBehind == ["oat.md"])
        #expect(try files().keys.sorted() == ["oat.md", "rye.md"])
        #expect(try files()["rye.md"]?.contains("\ndraft: true\n") == true)
    }

    @Test func `export then import changes nothing, here or on another computer`() async throws {
        let blocks = "<!-- wp:paragraph -->\n<p>A <em>b</em></p>\n<!-- /wp:paragraph -->\n\n<!-- wp:latest-posts /-->"
        let app = try await TestApp.with(posts: [
            post(" Two\nlines", body: "\n# plain\r\ntext"), post("Blocks", body: blocks) { $0.format = .html },
            post("Locked", date: "2027-01-01T10:20:33Z") { $0.password = "sesame" },
        ])
        try write([
            "in/a.md": "---\ntitle: Rye\ncover: {alt: A}\n---\n![](x/p.gif) ![](y/p.gif)\n", "in/x/p.gif": "GIF89a 1",
            "in/y/p.gif": "GIF89a 2",
        ])
        try await load("in", into: app)
        let before = try app.posts()
        try export(app)
        #expect(try files()["blocks.md"]?.hasSuffix("A *b*\n\n<!-- wp:latest-posts /-->\n") == true)
        #expect(try files()["rye/p.gif"] == "GIF89a 1")

        let report = try await load("out", into: app).report
        #expect(report.skipped == [.post: 4])
        #expect(report.differing == 0)
        #expect(try app.posts() == before)

        let other = try await TestApp.with()
        try await load("out", into: other)
        try export(other, to: "again")
        #expect(
            try files(in: "again").filter { $0.key != "two-lines.md" } == files().filter { $0.key != "two-lines.md" })
        #expect(try other.posts().first { $0.title == "Two lines" }?.body == "\n# plain\r\ntext")
    }

    @Test(arguments: [false, true])
    func `an edit to an exported file is taken, unless the post has changed too`(hasChanged: Bool) async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: "old")])
        try export(app)
        try write(["out/rye.md": #require(files()["rye.md"]).replacing("old", with: "from the file")])
        app.clock.advance(by: .seconds(60))
        if hasChanged { try await app.write { try $0.items.change(PostContent.self, id(1)) { $0.body = "from here" } } }
        try await load("out/rye.md", into: app)
        #expect(try app.posts().map(\.body) == [hasChanged ? "from here" : "from the file"])
    }

    @Test func `pictures in template tags are copied in, and an export's tags are left alone`() async throws {
        try write([
            "in/_posts/2026-03-01-rye.md": "---\ntitle: Rye\n---\n![j]({{ site.baseurl }}/assets/j.gif)\n",
            "in/_posts/2026-03-02-oat.md": "---\ntitle: Oat\n---\n{% include a.html %}\n", "in/assets/j.gif": "GIF89a",
        ])
        let app = try await TestApp.with(posts: [post("Own", body: "{{ site.url }}/a")])
        let notes = try await load("in", into: app).notes
        #expect(notes == ["Template tags of Jekyll or Hugo stay as text in: _posts/2026-03-02-oat.md."])
        let before = try app.posts()
        #expect(before.first { $0.title == "Rye" }?.body.hasPrefix("![j](postern:") == true)
        try export(app)
        try await load("out", into: app)
        #expect(try app.posts() == before)
    }

    @Test func `a date that is written into an exported draft no longer floats`() async throws {
        let app = try await TestApp.with(posts: [
            post("Rye", date: "2027-01-01T10:20:33Z") {
                $0.status = .draft
                $0.dateFloats = true
            }
        ])
        try export(app)
        try write(["out/rye.md": #require(files()["rye.md"]).replacing("date: 2027", with: "date: 2090")])
        try await load("out", into: app)
        #expect(try app.posts().map(\.date) == [Date(iso: "2090-01-01T10:20:33Z")])
        #expect(try app.posts().map(\.dateFloats) == [false])
    }
}
