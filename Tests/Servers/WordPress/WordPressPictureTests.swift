import Foundation
import PosternContract
import PosternHTTP
import PosternJSON
import PosternModel
import PosternTestSupport
import Testing

@Suite(.needsServers, .serialized)
struct WordPressPictureTests {
    private let site: RealServer
    private let admin: Blogger
    private let writer: CommandLineBlogger
    /// Larger than PHP takes from a form.
    private let loaf = SamplePicture.png(padding: 2_500_001)

    init() async throws {
        site = try RealServer("wordpress")
        admin = try await Blogger("admin", at: site)
        writer = try await CommandLineBlogger("author", at: site)
        try writer.folder.write("loaf.jpg", loaf)
        try writer.folder.write("rye.md", "Crust.\n\n![A \"dark\" loaf & more](./loaf.jpg)\n".utf8)
    }

    private func library() async throws -> [JSONValue] { try #require(await admin.ask("GET", "media").elements) }

    private func rye() async throws -> JSONValue? {
        try await admin.ask("GET", "posts&search=Rye&status=any&context=edit").elements?.first
    }

    private func addPlugin(_ code: String) throws {
        try site.folder.write("www/wp-content/mu-plugins/test.php", "<?php\n\(code)".utf8)
    }

    @Test func `a picture is uploaded once, with its description, for the body and the featured image`() async throws {
        let id = try await writer.succeed(
            "posts", "add", "--title", "Rye", "--body-file", "rye.md", "--image", "loaf.jpg")
        try await writer.succeed("posts", "publish", id)
        try await writer.succeed("sync")
        try await writer.succeed("posts", "add", "--title", "Again", "--body-file", "rye.md")
        try await writer.succeed("sync")

        let pictures = try await library()
        #expect(pictures.count == 1)
        let address = try #require(pictures.first?["source_url"]?.text)
        let mediaID = try #require(pictures.first?["id"]?.text)
        #expect(pictures.first?["alt_text"]?.text == "A \"dark\" loaf & more")
        let path = site.folder.path + "/www" + address.dropFirst(site.url.count)
        #expect(FileManager.default.contents(atPath: path) == Data(loaf))

        let post = try await rye()
        #expect(post?["featured_media"]?.text == mediaID)
        #expect(post?["content"]?["raw"]?.text?.contains("src=\"\(address)\"") == true)
        #expect(post?["content"]?["raw"]?.text?.contains("wp-image-\(mediaID)") == true)
        #expect(try await writer.succeed("posts", "show", id, "--markdown").hasSuffix("more](\(address))"))
        #expect(try await writer.succeed("posts", "media") == "\(address)\tloaf")
    }

    /// The site is held at a hook in the first upload until the second has begun, or until the test lets it go.
    @Test(arguments: ["wp_handle_sideload_prefilter", "add_attachment"])
    func `a sync that is killed during an upload leaves one copy`(hook: String) async throws {
        try addPlugin(
            """
            function await_file($name) {
                for ($i = 0; $i < 6000 && !file_exists(ABSPATH . $name); $i++) { usleep(10000); clearstatcache(); }
            }
            add_filter('\(hook)', function ($value) {
                ignore_user_abort(true);
                if (@mkdir(ABSPATH . 'held')) {
                    register_shutdown_function(fn() => touch(ABSPATH . 'done'));
                    await_file('released');
                } else {
                    touch(ABSPATH . 'released');
                    await_file('done');
                }
                return $value;
            });
            """)
        let id = try await writer.succeed("posts", "add", "--title", "Rye", "--body-file", "rye.md")
        try await writer.succeed("posts", "publish", id)
        let sync = try writer.start(["sync"])
        try await waitForFile("held")
        kill(sync.id, SIGKILL)
        #expect(await sync.status == 128 + SIGKILL)
        #expect(try await rye() == nil)

        try await writer.succeed("sync")
        try site.folder.write("www/released", [])
        try await waitForFile("done")
        let pictures = try await library()
        #expect(pictures.count == 1)
        let address = try #require(pictures.first?["source_url"]?.text)
        #expect(try await rye()?["content"]?["raw"]?.text?.contains(address) == true)
        let files = try FileManager.default.subpathsOfDirectory(atPath: site.folder.path + "/www/wp-content/uploads")
        #expect(files.count { $0.hasSuffix(".png") } == 1)
    }

    @Test func `visitors are not listed a picture until its post is published`() async throws {
        try writer.folder.write("café.png", SamplePicture.png(padding: 1))
        try writer.folder.write("large.png", SamplePicture.png(padding: 2))
        try writer.folder.write("more.md", "[![Cup](café.png)](large.png) [Recipe](recipe.pdf)\n".utf8)
        let id = try await writer.succeed("posts", "add", "--title", "Rye", "--image", "loaf.jpg")
        try await writer.succeed("sync")
        try await writer.succeed("posts", "edit", id, "--body-file", "more.md")
        try await writer.succeed("sync")
        #expect(try await library().count == 3)
        #expect(try await namesListedToVisitors() == [])

        #expect(try await writer.run(["posts", "publish", id]).messages.contains("recipe.pdf will be broken"))
        try await writer.succeed("sync")
        #expect(try await namesListedToVisitors() == ["cafe.png", "large.png", "loaf.png"])
        #expect(try await rye()?["content"]?["raw"]?.text?.contains("href=\"\(site.url)/wp-content/uploads/") == true)
    }

    @Test func `a sync that is killed as it makes a draft leaves the picture to the next to hide`() async throws {
        try addPlugin(
            """
            add_action('rest_after_insert_post', function () {
                if (!@mkdir(ABSPATH . 'held')) return;
                for ($i = 0; $i < 6000 && !file_exists(ABSPATH . 'released'); $i++) { usleep(10000); clearstatcache(); }
            });
            """)
        try await writer.succeed("posts", "add", "--title", "Rye", "--body-file", "rye.md")
        let sync = try writer.start(["sync"])
        try await waitForFile("held")
        kill(sync.id, SIGKILL)
        #expect(await sync.status == 128 + SIGKILL)
        try site.folder.write("www/released", [])

        try await writer.succeed("sync")
        #expect(try await library().count == 1)
        #expect(try await namesListedToVisitors() == [])
    }

    @Test func `a backup gives a new computer the Markdown, and the site nothing`() async throws {
        let id = try await writer.succeed("posts", "add", "--title", "Rye", "--body-file", "rye.md")
        try await writer.succeed("sync")
        let markdown = try await writer.succeed("posts", "show", id, "--markdown")
        let new = try await CommandLineBlogger("author", at: site)
        try await new.folder.write("backup.json", writer.succeed("export", "--format", "json").utf8)
        let name = "author@" + site.url.dropFirst("http://".count)

        let outcome = try await new.run(["import", "backup.json", "--account", name, "--yes"])
        #expect(outcome.output.hasPrefix("Added 0;"))
        #expect(outcome.messages.contains("Restored the Markdown of 1 post"))
        #expect(!outcome.messages.contains("waiting"))
        try await new.succeed("sync")
        let posts = try await JSONValue(parsing: Array(new.succeed("export").utf8))["posts"]?.elements ?? []
        let copies = posts.filter { $0["title"]?.text == "Rye" }
        #expect(copies.map { $0["format"]?.text } == ["markdown"])
        #expect(markdown.contains(try #require(copies.first?["body"]?.text).trimmingCharacters(in: .newlines)))
    }

    @Test func `a picture that the site refuses holds its post back, with the reason`() async throws {
        try addPlugin("add_filter('upload_mimes', fn() => ['gif' => 'image/gif']);")
        try await writer.succeed("posts", "add", "--title", "Rye", "--body-file", "rye.md")
        #expect(try await writer.run(["sync"]).status == 1)
        #expect(try await writer.succeed("conflicts").contains("The site does not take loaf.png"))
        #expect(try await rye() == nil)
    }

    @Test func `a post with a missing picture is neither published nor sent`() async throws {
        try FileManager.default.removeItem(atPath: writer.folder.path + "/loaf.jpg")
        let id = try await writer.succeed("posts", "add", "--title", "Rye", "--body-file", "rye.md")
        let publishing = try await writer.run(["posts", "publish", id])
        #expect(publishing.status == 1)
        #expect(publishing.messages.contains("./loaf.jpg"))
        #expect(try await writer.run(["sync"]).status == 1)
        #expect(try await rye() == nil)
    }

    @Test func `a featured image can be one from the library, and can be taken away`() async throws {
        try await writer.succeed("posts", "add", "--title", "First", "--image", "loaf.jpg")
        try await writer.succeed("sync")
        let address = try #require(await library().first?["source_url"]?.text)
        try await admin.write("Rye") { $0.image = address }
        try await admin.sync()
        #expect(try await rye()?["featured_media"] == library().first?["id"])

        try await admin.change(admin.post("Rye")) { $0.image = nil }
        try await admin.sync()
        #expect(try await rye()?["featured_media"]?.integer == 0)
    }

    private func namesListedToVisitors() async throws -> [String] {
        let url = try ServerSession.url("\(site.url)/?rest_route=/wp/v2/media")
        let response = try await admin.device.network.client.send(.json("GET", url))
        let rows = try #require(JSONValue(parsing: response.body).elements)
        return rows.compactMap { $0["source_url"]?.text?.split(separator: "/").last.map(String.init) }.sorted()
    }

    private func waitForFile(_ name: String) async throws {
        let deadline = ContinuousClock.now + .seconds(120)
        while !FileManager.default.fileExists(atPath: "\(site.folder.path)/www/\(name)") {
            try #require(ContinuousClock.now < deadline, "Gave up waiting for \(name).")
            try await Task.sleep(for: .milliseconds(10))
        }
    }
}
