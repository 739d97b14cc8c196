import Foundation
import PosternContract
import PosternModel
import PosternSync
import PosternTestSupport
import Testing

struct WordPressPostTests {
    @Test(arguments: [0, 150, 200]) func `every page arrives though all posts share a date`(count: Int) async throws {
        let site = try MockWordPress(posts: count)
        let pulled = try await pull(site.posts(), known: ["999"])
        #expect(pulled.items.count == count && Set(pulled.items.map(\.id)).count == count)
        #expect(pulled.gone == ["999"])
    }

    @Test func `a listing that breaks off deletes nothing`() async throws {
        let site = try MockWordPress(posts: 150) { $0.query["page"] == "2" ? .html("Down", status: 503) : $2 }
        await #expect(throws: ServerError.busy(server: site.server.host, status: 503, retryAfter: nil)) {
            try await pull(site.posts(), known: ["150"])
        }
    }

    @Test func `a post that slipped between pages is not taken for deleted`() async throws {
        let site = try MockWordPress { $0.query["page"] != nil ? .json("[]") : $2 }
        let pulled = try await pull(site.posts(), known: ["1"])
        #expect(pulled.gone.isEmpty && pulled.items.map(\.id) == ["1"])
    }

    @Test func `an empty page is not the end when the site counts more`() async throws {
        let site = try MockWordPress(posts: 130) { request, _, reply in
            var reply = request.query["page"] == "1" ? .json("[]") : reply
            reply.headers["X-WP-TotalPages"] = "2"
            return reply
        }
        #expect(try await pull(site.posts()).items.count == 30)
    }

    @Test func `pages that never end are an error`() async throws {
        let site = try MockWordPress { $0.query["page"] != nil ? .json(#"[{"id":1}]"#) : $2 }
        let error = await #expect(throws: ServerError.self) { try await pull(site.posts()) }
        #expect(error?.description.contains("do not come to an end") == true)
    }

    @Test(arguments: [
        ("<b>Notice</b>: odd [x]\n", ""), ("\u{FEFF}", "<!-- cached {now} -->"), (#"{"debug":[]} {"x"} "#, "[]"),
    ])
    func `stray bytes around the JSON are passed over`(before: String, after: String) async throws {
        let site = try MockWordPress { _, _, reply in
            var reply = reply
            reply.body = Data(before.utf8) + reply.body + Data(after.utf8)
            return reply
        }
        let posts = try await site.posts()
        #expect(try await posts.create(NewItem(uuid: "u", content: PostContent())).id == "7")
        #expect(site.writes.count == 1)
        #expect(try await pull(posts, known: ["9"]).gone == ["9"])
    }

    @Test(arguments: [#"[{"id":1,"tags":[]},{"id":2,"tags":[]"#, "<html>var a = [];</html>", ""])
    func `what is no whole list never passes for an empty one`(body: String) async throws {
        let site = try MockWordPress { $0.query["status"] != nil ? .json(body) : $2 }
        let error = await #expect(throws: ServerError.self) { try await pull(site.posts(), known: ["1"]) }
        #expect(error?.description.contains("plugin or a cache") == true)
    }

    @Test func `an error is an error though a notice left the status at 200`() async throws {
        let site = try MockWordPress { request, _, reply in
            guard request.method == "POST" else { return reply }
            return LoopbackReply(
                body: Data("Notice".utf8) + MockWordPress.error("rest_cannot_create", status: 403).body)
        }
        await #expect(throws: ServerError.refused(server: site.server.host, status: 403, reason: "No")) {
            try await site.posts().create(NewItem(uuid: "u", content: PostContent()))
        }
    }

    @Test func `a date is read as UTC and a new title sends nothing else`() async throws {
        let site = try MockWordPress()
        let post = try await change(on: site, [.title]) { $0.title = "A <b> & c" }
        #expect(post.date?.iso == "2027-01-10T23:30:00Z")
        #expect(site.writes == [#"{"title":"A &lt;b&gt; &amp; c"}"#])
    }

    @Test func `entities in a title are decoded once`() async throws {
        let site = try MockWordPress(
            fields: #""title":{"rendered":"Salt &amp; pepper&#8217;s <em>day</em> &amp;lt;3"}"#)
        #expect(try await site.posts().fetch("1")?.content.title == "Salt & pepper’s day &lt;3")
    }

    @Test func `an edit keeps the blocks of the raw text`() async throws {
        let raw = "<!-- wp:paragraph --><p>Hi</p><!-- /wp:paragraph -->"
        let site = try MockWordPress(fields: #""content":{"raw":"\#(raw)","rendered":"<p>Hi</p>"}"#)
        try await change(on: site, [.body]) { $0.body.replace("Hi", with: "Hello") }
        #expect(site.writes == [#"{"content":"<!-- wp:paragraph --><p>Hello</p><!-- /wp:paragraph -->"}"#])
    }

    @Test func `a post without its raw text is read-only`() async throws {
        let site = try MockWordPress(fields: #""content":{"rendered":"<p>Hi</p>"}"#)
        let post = try #require(await site.posts().fetch("1"))
        #expect(post.isReadOnly && post.content.body == "<p>Hi</p>")
    }

    /// - Returns: The post as it was before.
    @discardableResult
    private func change(on site: MockWordPress, _ fields: Set<FieldName>, _ edit: (inout PostContent) -> Void)
        async throws -> PostContent
    {
        let posts = try await site.posts()
        let base = try #require(await posts.fetch("1"))
        var content = base.content
        edit(&content)
        _ = try await posts.update(Edit(base: base, content: content, fields: fields))
        return base.content
    }
}
