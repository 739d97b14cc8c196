import Foundation
import PosternFiles
import PosternModel
import PosternServices
import PosternStore
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct PictureIntakeTests {
    private let app: TestApp
    private let site: Account
    private let folder: TemporaryFolder

    init() async throws {
        app = try await TestApp.with()
        site = try await app.addSite()
        folder = try TemporaryFolder()
        try folder.write("loaf.png", SamplePicture.png())
    }

    private var posts: PostService { app.services.posts }

    private func add(_ body: String, image: String? = nil) async throws -> (post: Post, note: String?) {
        var content = posts.newPost(by: site)
        content.body = body
        content.image = image
        let saved = try await posts.edits.add(content, to: site, picturesIn: folder.path)
        return (try app.storedPost(saved.id), saved.note)
    }

    private func edit(_ post: Post, _ change: (inout PostContent) -> Void) async throws -> Post {
        var content = post.content
        change(&content)
        return try app.storedPost(await posts.edits.edit(post, to: content, in: site, picturesIn: folder.path).id)
    }

    private func kept() throws -> [StoredPicture] { try app.store.read { try $0.media.picturesOnlyHere(in: site.id) } }

    @Test func `a picture is copied once, by what it is, and outlasts its file`() async throws {
        try folder.write("my loaf.jpg", SamplePicture.png())
        let added = try await add("![Crust](./loaf.png)\n\n![](my%20loaf.jpg)", image: "loaf.png")
        try FileManager.default.removeItem(atPath: folder.path + "/loaf.png")

        let picture = try #require(kept().first)
        #expect(try kept().count == 1)
        #expect(added.note == nil)
        #expect(added.post.image == picture.address)
        #expect(added.post.body == "![Crust](\(picture.address))\n\n![](postern:\(picture.key)/my-loaf.png)")
        #expect(try app.store.pictureFiles.contents(of: picture) == Data(SamplePicture.png()))
    }

    @Test(arguments: [
        ("notes.png", "is not a PNG"), ("pipe.png", "is not a PNG"), (".", "is not a PNG"), ("no.png", "no picture at"),
    ])
    func `what is no picture is not copied, and the text is kept`(name: String, complaint: String) async throws {
        try folder.write("notes.png", "<svg>private</svg>".utf8)
        mkfifo(folder.path + "/pipe.png", 0o600)
        let added = try await add("Text ![](\(name))")
        #expect(added.post.body == "Text ![](\(name))")
        #expect(added.note?.contains(complaint) == true)
        #expect(try kept() == [])
    }

    @Test(arguments: [
        "[![l](small.png)](PATH)", "[Large](PATH 'A loaf')", "[Large][1]\n\n[1]: PATH", "<a href=\"PATH\">Large</a>",
    ])
    func `a link to a picture's file is treated as a picture`(body: String) async throws {
        try folder.write("small.png", SamplePicture.png())
        for path in ["loaf.png", folder.path + "/loaf.png"] {
            let added = try await add(body.replacing("PATH", with: path))
            let key = try #require(kept().first?.key)
            let expected = body.replacing("PATH", with: "postern:\(key)/loaf.png")
            #expect(added.post.body == expected.replacing("small.png", with: "postern:\(key)/small.png"))
            #expect(added.note == nil)
        }
    }

    @Test func `a link in a server's text is never followed to a file`() async throws {
        let body = "[Mine](\(folder.path)/loaf.png) [Too](loaf.png)"
        let received = try await app.receive(post("Theirs", body: body) { $0.format = .html }, in: site)
        #expect(try await edit(received) { $0.format = .markdown }.body == body)
        #expect(try kept() == [])
    }

    @Test func `a link to another file is warned of, on saving and before publishing`() async throws {
        let others = "[a](#top) [b](/about/) [c](mailto:a@b.example) [d](../rye/) [e](/img/x.png) `[f](code.pdf)`"
        let added = try await add("[Recipe](recipe.pdf) \(others)")
        #expect(added.note?.hasPrefix("The link to recipe.pdf will be broken") == true)
        let preview = try await posts.publishing.preview(ofPublishing: added.post, in: site).fetch()
        #expect(preview?.brokenLinks.addresses == ["recipe.pdf"])
    }

    @Test func `a missing file stops publishing until it is there`() async throws {
        let post = try await add("![](late.png)").post
        let publication = Publication(try posts.items.require(post.id, in: [site]))
        await #expect(throws: MissingPictures(addresses: ["late.png"])) {
            try await posts.publishing.publish(publication, dated: .now)
        }
        #expect(try app.storedPost(post.id).status == .draft)

        try folder.write("late.png", SamplePicture.png())
        #expect(try await edit(post) { $0.title = "Late" }.body.hasPrefix("![](postern:"))
        #expect(try await posts.publishing.publish(publication, dated: .now) == .published)
    }

    @Test func `a path in a server's text is never read, whatever the edit`() async throws {
        let path = folder.path + "/loaf.png"
        let body = "<img src=\"\(path)\">\n\n![](loaf.png)"
        let received = try await app.receive(post("Theirs", body: body) { $0.format = .html }, in: site)
        let edited = try await edit(received) { $0.body += "\n\nMore" }
        let reformatted = try await edit(edited) { $0.format = .markdown }
        #expect(reformatted.body == body + "\n\nMore")
        #expect(try kept() == [])
    }

    @Test func `a server cannot claim a path that the person gave in another post`() async throws {
        _ = try await add("![](late.png)")
        try folder.write("late.png", SamplePicture.png())
        let received = try await app.receive(
            post("Theirs", body: "<img src=\"late.png\">") { $0.format = .html }, in: site)
        _ = try await edit(received) { $0.title = "Mine" }
        #expect(try kept() == [])
    }

    @Test func `an upload while the editor is open is no conflict with an edit of that line`() async throws {
        let post = try await add("![Loaf](loaf.png)").post
        let picture = try #require(kept().first)
        let item = MediaItem(id: "7", address: "https://blog.example/loaf.png")
        try await app.write { [site] transaction in
            try transaction.media.noteUpload(of: picture, as: item, in: site.id)
            try transaction.items.change(PostContent.self, post.id) { $0.body = "![Loaf](\(item.address))" }
        }
        var edited = post.content
        edited.body.replace("Loaf", with: "Crust")
        let draft = Draft(of: post.content, item: post.id, in: site.id)
        let prepared = try await posts.edits.prepareEdit(edited, of: draft, from: site, to: site, picturesIn: "/")
        #expect(try await !posts.items.save(prepared.edit).hasConflict)
        #expect(try app.storedPost(post.id).body == "![Crust](\(item.address))")
    }

    @Test func `a backup holds a picture that exists only here`() async throws {
        let bytes = SamplePicture.png(padding: 2_000_000)
        try folder.write("large.png", bytes)
        let body = try await add("![](large.png)").post.body
        try await Backup.write(accounts: [site], from: app.store, toFile: folder.path + "/backup.json")

        let other = try await TestApp.with()
        try await restore(folder.path + "/backup.json", into: other)
        #expect(try other.posts().map(\.body) == [body])
        #expect(try other.store.pictureFiles.contents(of: #require(kept().first)) == Data(bytes))
    }

    @Test func `a backup whose picture has been damaged is refused whole`() async throws {
        _ = try await add("![](loaf.png)")
        try await Backup.write(accounts: [site], from: app.store, toFile: folder.path + "/backup.json")
        let text = try String(contentsOfFile: folder.path + "/backup.json", encoding: .utf8)
        let damaged = try folder.write("damaged.json", text.replacing("AAAADUlEQVR", with: "AAAADUlEQVS").utf8)

        let other = try await TestApp.with()
        await #expect(throws: ImportError.damagedPicture(name: "loaf.png")) { try await restore(damaged, into: other) }
        #expect(try other.posts() == [])
    }

    @Test func `removing an account removes its pictures`() async throws {
        _ = try await add("![](loaf.png)")
        let picture = try #require(kept().first)
        _ = try await app.services.accountRemoval.remove(site, exportingFirst: false)
        #expect(!app.store.pictureFiles.contains(picture))
    }

    private func restore(_ path: String, into app: TestApp) async throws {
        let file = try ImportFile(path: path, options: ImportOptions(now: TestApp.now, zone: .utc))
        let account = try app.store.read { try $0.accounts.account(app.account) }
        _ = try await Import(file, into: account).run(in: app.store)
    }
}
