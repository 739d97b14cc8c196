import PosternCalDAV
import PosternContract
import PosternModel
import PosternSync
import PosternWordPress
import Testing

@Suite(.needsServers, .serialized)
struct ProxyTests {
    @Test func `Radicale behind an Apache that asks for Digest keeps the contract`() async throws {
        let real = try RealCalDAV(.radicale)
        let apache = try RealServer("proxy", arguments: ["digest", real.url])
        let provider = CalDAVProvider(client: real.client)
        let connection = try #require(await provider.recognise(Connection(server: apache.url)))
        #expect(connection.asksForDigest == true)
        let wrong = await #expect(throws: ServerError.self) {
            try await provider.logIn(connection, user: "alice", password: "x")
        }
        #expect(wrong?.description.hasPrefix("Wrong user or password") == true)

        let grant = try await provider.logIn(connection, user: "alice", password: "alice-test-pw")
        let subject = Subject(user: "alice", grant: grant) { CalDAVProvider(client: $0) }
        for clause in Contract.allCases { try await clause.check(subject) }
        withExtendedLifetime((real, apache)) {}
    }

    @Test func `WordPress in a sub-directory, behind a cache that passes only GET and POST`() async throws {
        let port = try RealServer.freePort()
        let address = "http://127.0.0.1:\(port)/blog"
        let site = try RealServer("wordpress", environment: ["WP_ADDRESS": address])
        let nginx = try RealServer("proxy", port: port, arguments: ["cache", site.url])
        let provider = Blogger.provider
        let connection = try #require(await provider.recognise(Connection(server: address)))
        #expect(connection.server == address)
        let grant = try await provider.logIn(connection, user: "admin", password: "admin-test-pw")
        let subject = Subject(user: "admin", grant: grant) { WordPressProvider(client: $0) }
        for clause in Contract.allCases { try await clause.check(subject) }

        let device = try await Device(subject)
        let account = try device.store.read { try $0.accounts.account(device.account) }
        try await provider.revoke(#require(grant.secret), of: account)
        await #expect(throws: ServerError.needsPassword(server: "127.0.0.1:\(port)")) { try await device.sync() }
        withExtendedLifetime((site, nginx)) {}
    }
}
