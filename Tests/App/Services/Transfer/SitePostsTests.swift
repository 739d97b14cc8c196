import Foundation
import PosternModel
import PosternServices
import PosternStore
import PosternSync
import Testing

/// A backup of one computer is imported on another, which has synced with the same site.
struct SitePostsTests {
    private static let markdown: String = "Some *words*"
    private static let html: String = "<!-- wp:paragraph -->\n<p>Some <em>words</em></p>\n<!-- /wp:paragraph -->"

    private let old: Computer
    private let new: Computer

    init() async throws {
        old = try await Computer()
        new = try await Computer()
    }

    private static func rye(_ body: String, as format: TextFormat, link: String? = nil) -> PostContent {
        var post = PostContent()
        post.title = "Rye"
        post.body = body
        post.format = format
        post.link = link
        return post
    }

    private func receive(_ post: PostContent, on computer: Computer) async throws {
        _ = try await computer.store.write {
            try $0.incoming.receive(RemoteItem(id: "7", content: post), in: computer.server.id)
        }
    }

    private func restore(intoSite: Bool) async throws -> ImportReport {
        try await new.load(old.export(.json), into: intoSite ? new.server : nil)
    }

    @Test(arguments: [false, true])
    func `a post gets its Markdown back, and nothing waits to be sent`(intoSite: Bool) async throws {
        try await receive(Self.rye(Self.markdown, as: .markdown, link: "https://blog.example/?p=7"), on: old)
        try await receive(Self.rye(Self.html, as: .html, link: "https://blog.example/rye/"), on: new)
        #expect(try await restore(intoSite: intoSite).restoredSources == 1)
        #expect(try await restore(intoSite: intoSite).added == [:])
        let posts = try new.items(PostContent.self)
        #expect(posts.map(\.body) == [Self.markdown])
        #expect(posts.map(\.format) == [.markdown])
        #expect(posts.map(\.isPending) == [false])
    }

    @Test(arguments: [false, true])
    func `a post that the site has changed since keeps the backup's text in its history`(intoSite: Bool) async throws {
        try await receive(Self.rye(Self.markdown, as: .markdown), on: old)
        try await receive(Self.rye("<p>Rewritten</p>", as: .html), on: new)
        #expect(try await restore(intoSite: intoSite).superseded == 1)
        let posts = try new.items(PostContent.self)
        #expect(posts.map(\.body) == ["<p>Rewritten</p>"])
        let versions = try new.store.read { try $0.history.versions(1...2, of: posts[0]) }
        #expect(Set(versions.map(\.text.body)) == ["<p>Rewritten</p>", Self.markdown])
    }

    @Test func `a post that was sent after the backup was made is known by what it says`() async throws {
        try await old.add([Self.rye(Self.markdown, as: .markdown)], to: old.server)
        try await receive(Self.rye(Self.html, as: .html), on: new)
        #expect(try await restore(intoSite: true).added == [:])
        #expect(try new.items(PostContent.self).map(\.body) == [Self.markdown])
    }

    @Test(arguments: [false, true])
    func `unsent writing becomes local drafts, once`(intoSite: Bool) async throws {
        try await receive(Self.rye(Self.markdown, as: .markdown), on: old)
        try await receive(Self.rye(Self.html, as: .html), on: new)
        let id = try old.items(PostContent.self)[0].id
        try await old.store.write { try $0.items.change(PostContent.self, id) { $0.body = "Second thoughts" } }
        var spelt = Self.rye("New", as: .markdown)
        spelt.title = "Spelt"
        try await old.add([spelt], to: old.server)
        await #expect(throws: ImportError.noPlaceForUnsent(title: "Rye")) { try await restore(intoSite: true) }
        try await new.store.write { try $0.accounts.logIn(new.local.id, stays: true) }

        #expect(try await restore(intoSite: intoSite).unsentTitles == ["sam": ["Rye", "Spelt"]])
        #expect(try await restore(intoSite: intoSite).added == [:])
        let posts = try new.items(PostContent.self)
        let drafts = posts.filter { $0.account == new.local.id }
        #expect(drafts.map(\.body) == ["Second thoughts", "New"])
        #expect(drafts.map(\.status) == [.draft, .draft])
        #expect(posts.filter { $0.account == new.server.id }.map(\.body) == [Self.html])
        #expect(posts.filter(\.isPending) == [])
    }

    @Test func `a site's posts are not imported into it before it has been synced`() async throws {
        try await receive(Self.rye(Self.markdown, as: .markdown), on: old)
        await #expect(throws: ImportError.notSynced(account: new.server.name)) { try await restore(intoSite: true) }
    }
}
