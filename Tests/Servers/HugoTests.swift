import Foundation
import PosternFiles
import PosternModel
import PosternStore
import PosternTestSupport
import Testing

@testable import PosternServices

@Suite(.needsServers)
struct HugoTests {
    private static let now: Date = Date()
    private static let layouts: [String: String] = [
        "config.toml": "baseURL = 'http://127.0.0.1/'",
        "layouts/_default/single.html": "<h1>{{ .Title }}</h1>{{ .Params.cover.alt }}{{ .Content }}",
        "layouts/_default/list.html": "{{ range .Site.RegularPages }}{{ .Title }} {{ .Summary }}{{ end }}",
    ]

    private func post(_ title: String, _ edit: (inout PostContent) -> Void = { _ in }) -> PostContent {
        var post = PostContent()
        post.title = title
        post.body = "The text of \(title)."
        post.format = .markdown
        post.date = Self.now - 86_400
        edit(&post)
        return post
    }

    @Test func `Hugo builds the export, and shows nothing that is not public`() async throws {
        let shown = Data("GIF89a shown".utf8)
        let hidden = Data("GIF89a hidden".utf8)
        let pictures = try [shown, hidden].map { try #require(StoredPicture(contents: $0, fileName: "loaf.gif")) }
        let open = [
            post("Rye: \"no\" #1") {
                $0.slug = "rye"
                $0.body = "![A loaf](\(pictures[0].address))"
                $0.tags = ["no", "a, b", "2027"]
                $0.frontMatter = "cover:\n  alt: Kept\n"
            },
            post("../../index"), post("true") { $0.type = .page },
            post("Blocks") {
                $0.format = .html
                $0.body =
                    "<!-- wp:paragraph -->\n<p>Some <em>blocks</em></p>\n<!-- /wp:paragraph -->\n<!-- wp:archives /-->"
            },
        ]
        let closed =
            [PostStatus.draft, .pending, .private].map { status in post("hidden \(status)") { $0.status = status } } + [
                post("hidden by a password") {
                    $0.password = "hidden sesame"
                    $0.tags = ["hidden-tag"]
                    $0.image = pictures[1].address
                    $0.frontMatter = "Draft: false\npublished: true\n"
                },
                post("hidden until its date") {
                    $0.status = .scheduled
                    $0.date = Self.now + 86_400
                    $0.frontMatter = "publishDate: 2020-01-01\n"
                },
            ]
        let home = try TemporaryFolder()
        let store = try Store(folder: home.path)
        let account = try await store.write { transaction in
            let account = try transaction.accounts.add(kind: .local, user: "sam", name: "sam")
            for post in open + closed { try transaction.items.add(post, to: account.id) }
            for (picture, contents) in zip(pictures, [shown, hidden]) {
                try transaction.media.add(picture, contents: contents, to: account.id)
            }
            return account
        }

        let site = try TemporaryFolder()
        for (name, text) in Self.layouts { try PrivateFiles.replace("\(site.path)/\(name)", with: Data(text.utf8)) }
        try store.read { reader in
            let options = ImportOptions(now: Self.now, zone: .utc)
            var export = try MarkdownExport(into: site.path + "/content/posts", options: options, from: reader)
            #expect(try export.write(postsOf: [account]).posts == 9)
        }
        let built = try TemporaryFolder()
        let log = try home.write("hugo.log", [])
        let hugo = try Child(
            ["/usr/bin/hugo", "--source", site.path, "--destination", built.path, "--cacheDir", home.path + "/cache"],
            environment: ProcessInfo.processInfo.environment, streams: ["/dev/null", log, log])
        try #require(hugo.waitForStatus() == 0, "\((try? String(contentsOfFile: log, encoding: .utf8)) ?? "")")

        func page(_ name: String) throws -> String {
            try String(contentsOfFile: "\(built.path)/posts/\(name)", encoding: .utf8)
        }
        #expect(
            try page("rye/index.html").hasPrefix(
                "<h1>Rye: &#34;no&#34; #1</h1>Kept<p><img src=\"loaf.gif\" alt=\"A loaf\">"))
        #expect(try page("rye/loaf.gif") == "GIF89a shown")
        #expect(try page("blocks/index.html").contains("Some <em>blocks</em>"))
        #expect(try built.files(holding: "<h1>").count == open.count)
        #expect(try built.files(holding: "hidden") == [])
    }
}
