import Foundation
import PosternModel
import PosternServices
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
@Suite(.needsServers)
struct RealFeedTests {
    private let prose = (1...8).map { "Step \($0): the dough rests overnight, and is folded twice in the morning." }
        .joined(separator: " ")

    private func followSite(_ address: String, in app: TestApp) async throws -> [String] {
        let url = try #require(HTTPURL(address))
        let found = try await app.services.feeds.find(at: url, login: nil)
        _ = try await app.services.feeds.follow(found[0], login: nil, for: url) { _ in }
        return found.map(\.url.description)
    }

    @Test func `WordPress's feeds are found from its front page, and all formats give the same article`() async throws {
        let site = try RealServer("wordpress", arguments: ["pretty"])
        let admin = try await Blogger("admin", at: site)
        try await admin.device.add(post("Crème & crust", body: "Some <em>words</em>") { $0.format = .html })
        try await admin.sync()
        let app = try TestApp()
        #expect(try await followSite(site.url, in: app) == [site.url + "/feed/", site.url + "/comments/feed/"])
        let article = try #require(app.posts().first { $0.title == "Crème & crust" })
        #expect(try article.link == admin.post("Crème & crust").link)
        #expect(try article.date == admin.post("Crème & crust").date)
        #expect(article.body.contains("<em>words</em>"))
        #expect(try await app.syncFeeds().received[.post] == 0)

        let titles = try app.titles()
        for format in ["atom", "rdf"] { _ = try await followSite("\(site.url)/feed/\(format)/", in: app) }
        #expect(try app.feeds().map(\.unread) == Array(repeating: titles.count, count: 3))
        #expect(try app.titles() == titles)
    }

    @Test func `a Hugo site's feed gives summaries, and its pages the full text`() async throws {
        let server = try FeedServer()
        let folder = try TemporaryFolder()
        let head = #"<html><head><link rel="alternate" type="application/rss+xml" href="/index.xml"></head>"#
        let files = [
            "config.toml": "baseURL = '\(server.url)/'\ntitle = 'Crumb'\nsummaryLength = 5\n",
            "content/posts/rye.md": "---\ntitle: Rye & spelt\ndate: 2024-07-02T06:00:00-04:00\n---\n\(prose)\n",
            "layouts/_default/list.html": head + "<body>{{ .Title }}</body></html>",
            "layouts/_default/single.html": head + "<body><nav>Menu</nav><main>{{ .Content }}</main></body></html>",
        ]
        for (path, text) in files {
            let file = URL(filePath: folder.path + "/" + path)
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try Data(text.utf8).write(to: file)
        }
        let hugo = try Child(
            ["/usr/bin/hugo", "--quiet", "--source", folder.path], environment: ["HOME": folder.path],
            streams: ["/dev/null", "/dev/null", "/dev/null"])
        #expect(hugo.waitForStatus() == 0)
        for (path, file) in ["/": "index.html", "/index.xml": "index.xml", "/posts/rye/": "posts/rye/index.html"] {
            server.serve(
                LoopbackReply(body: try Data(contentsOf: URL(filePath: "\(folder.path)/public/\(file)"))), at: path)
        }

        let app = try TestApp()
        #expect(try await followSite(server.url + "/", in: app) == [server.url + "/index.xml"])
        let article = try #require(app.posts().first)
        #expect(article.title == "Rye & spelt")
        #expect(article.date?.iso == "2024-07-02T10:00:00Z")
        #expect(!article.body.contains("Step 8"))
        #expect(try await app.services.articles.fetchFullText(of: article))
        #expect(try app.posts().first?.body.contains("Step 8") == true)
    }
}
