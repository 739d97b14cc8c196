import PosternModel
import PosternSync
import Testing

@testable import PosternServices

struct ServerAccountTests {
    private let request = LoginRequest(server: "blog.example", user: "sam@example.org")

    @Test func `logging in again reuses the account however the server is typed`() async throws {
        let fixture = try AccountFixture()
        for (server, user) in [("blog.example", "sam@example.org"), (" https://Blog.Example/ ", "SAM@example.org")] {
            _ = try await fixture.service.logIn(LoginRequest(server: server, user: user), password: "open sesame")
        }
        _ = try await fixture.service.logIn(LoginRequest(server: "blog.example", user: "sam"), password: "open sesame")
        _ = try await fixture.service.enterAsGuest(LoginRequest(server: "blog.example"))
        #expect(try fixture.loggedIn == ["sam@blog.example", "sam@blog.example-2", "guest@blog.example"])
    }

    @Test func `a failed login makes no account`() async throws {
        let fixture = try AccountFixture()
        await #expect(throws: ServerError.wrongPassword(reason: nil)) {
            try await fixture.service.logIn(request, password: "x")
        }
        await #expect(throws: ServerError.unknownServer(server: "unknown.example")) {
            try await fixture.service.logIn(
                LoginRequest(server: "unknown.example", user: "sam"), password: "open sesame")
        }
        #expect(try fixture.store.read { try $0.accounts.all() }.isEmpty)
    }

    @Test func `a token lasts until logging out`() async throws {
        let first = try AccountFixture()
        let account = try await first.service.logIn(request, password: "open sesame").account
        let later = try AccountFixture(folder: first.folder)
        #expect(try await later.secret(of: account)?.value == "token-123")
        try await later.service.logOut(account)
        await #expect(throws: ServerError.needsPassword(server: "blog.example")) { try await later.secret(of: account) }
    }

    @Test func `a login that does not stay leaves no token behind`() async throws {
        let first = try AccountFixture()
        var request = request
        request.stays = false
        let account = try await first.service.logIn(request, password: "open sesame").account
        #expect(try await first.secret(of: account)?.value == "token-123")
        let later = try AccountFixture(folder: first.folder)
        #expect(try later.loggedIn.isEmpty)
        await #expect(throws: ServerError.self) { try await later.secret(of: account) }
    }
}
