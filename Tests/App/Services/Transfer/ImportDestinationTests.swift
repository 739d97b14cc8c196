import PosternFiles
import PosternModel
import PosternServices
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct ImportDestinationTests {
    private func destination(of json: String, in app: TestApp) async throws -> ImportFile.Destination? {
        let path = try app.folder.write("items.json", json.utf8)
        await app.services.workspace.refresh()
        return try ImportFile(path: path, options: ImportOptions(now: TestApp.now, zone: .utc))
            .destination(among: app.state.loggedInAccounts)
    }

    @Test func `to-dos are offered to the server that keeps them`() async throws {
        let app = try TestApp()
        _ = try await app.addBlog()
        let server = try await app.connect()
        let found = try await destination(of: #"{"todos": [{"title": "Sweep"}]}"#, in: app)
        #expect(found == .server(try #require(app.state.loggedInAccounts.first { $0.kind == .rest })))
        withExtendedLifetime(server) {}
    }

    @Test func `with only feeds, their account takes to-dos and no posts`() async throws {
        let app = try TestApp()
        try await app.follow(FeedServer(["/feed": .rss(titled: "Rye")]))
        #expect(try await destination(of: #"{"todos": [{"title": "Sweep"}]}"#, in: app) == .feeds)
        #expect(try await destination(of: #"{"posts": [{"title": "Soup"}]}"#, in: app) == nil)
    }
}
