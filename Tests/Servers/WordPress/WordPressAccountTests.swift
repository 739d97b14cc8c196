import Foundation
import PosternModel
import PosternSync
import Testing

@Suite(.needsServers, .serialized)
struct WordPressAccountTests {
    private let provider = Blogger.provider

    @Test(arguments: ["pretty", "plain"])
    func `an obtained password is revoked at logout and a pasted one is not`(permalinks: String) async throws {
        let site = try RealServer("wordpress", arguments: [permalinks])
        let admin = try await Blogger("admin", at: site)
        let token = try #require(admin.grant.secret)
        #expect(token.kind == .token && token.value != "admin-test-pw")
        #expect(admin.grant.connection.server == site.url)
        #expect(admin.grant.connection.apiRoot?.contains("rest_route") == (permalinks == "plain"))
        for page in ["/wp-admin", "/?p=1", "/hello-world"] {
            #expect(try await provider.recognise(Connection(server: site.url + page))?.server == site.url)
        }

        let pasted = try await Blogger("admin", at: site, password: token.value)
        try await provider.revoke(token, of: pasted.account)
        try await pasted.sync()
        try await provider.revoke(token, of: admin.account)
        await #expect(throws: ServerError.needsPassword(server: String(site.url.dropFirst(7)))) {
            try await pasted.sync()
        }
        try await provider.revoke(token, of: admin.account)
    }

    @Test func `a revoked password loses neither drafts nor edits`() async throws {
        let site = try RealServer("wordpress")
        let author = try await Blogger("author", at: site)
        try await author.write("Secret") { $0.status = .draft }
        try await author.sync()
        try await author.ask("DELETE", "users/me/application-passwords")
        try await author.write("Later")
        await #expect(throws: ServerError.self) { try await author.sync() }
        #expect(try author.account.needsPassword)
        #expect(try Set(author.posts().map(\.title)) == ["Hello world!", "Secret", "Later"])
        #expect(try author.post("Later").isPending)
    }

    @Test func `the site's own forms sign up, reset and refuse`() async throws {
        let site = try RealServer("wordpress")
        let connection = try #require(await provider.recognise(Connection(server: site.url)))
        try await provider.register(connection, user: "sam", email: "sam+blog@example.test")
        try await provider.requestPasswordReset(connection, user: "author")
        let mail = try String(contentsOfFile: site.folder.path + "/mail.jsonl", encoding: .utf8)
        #expect(mail.contains("sam+blog@example.test") && mail.contains("Password Reset"))

        let taken = await #expect(throws: ServerError.self) {
            try await provider.register(connection, user: "sam", email: "other@example.test")
        }
        #expect(taken?.description.contains("already registered") == true)
        await #expect(throws: ServerError.self) { try await provider.requestPasswordReset(connection, user: "nobody") }
        let wrong = await #expect(throws: ServerError.self) { try await Blogger("admin", at: site, password: "guess") }
        #expect(wrong?.description.hasPrefix("Wrong user or password") == true)
    }

    @Test func `a site without application passwords says what they need`() async throws {
        let site = try RealServer("wordpress", environment: ["WP_ENV": "production"])
        let error = await #expect(throws: ServerError.self) { try await Blogger("admin", at: site) }
        #expect(error?.description.contains("need https") == true)
    }
}
