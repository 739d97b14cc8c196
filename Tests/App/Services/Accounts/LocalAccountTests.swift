import PosternModel
import PosternStore
import Testing

@testable import PosternServices

struct LocalAccountTests {
    @Test(arguments: ["Zoë", " ZOË ", "zoe\u{308}", "Zoe@Example.org"])
    func `a name matches whatever its case, form or spaces`(name: String) async throws {
        let fixture = try AccountFixture()
        let made = try await fixture.register().account
        let found = try await fixture.service.logIn(LoginRequest(user: name), password: " correct horse ").account
        #expect(found.id == made.id)
    }

    @Test func `a password keeps its spaces and is stored only as an Argon2id hash`() async throws {
        let fixture = try AccountFixture()
        let account = try await fixture.register().account
        await #expect(throws: AccountError.wrongPassword) {
            try await fixture.service.logIn(LoginRequest(user: "Zoë"), password: "correct horse")
        }
        let credentials = try #require(try fixture.store.read { try $0.accounts.credentials(of: account.id) })
        #expect(credentials.passwordHash.hasPrefix("$argon2id$"))
        #expect(credentials.recoveryHash?.hasPrefix("$argon2id$") == true)
    }

    @Test func `a name or address can be registered once, with nine characters or more`() async throws {
        let fixture = try AccountFixture()
        await #expect(throws: AccountError.passwordTooShort) { try await fixture.register(password: "12345678") }
        try await fixture.register(password: "123456789")
        await #expect(throws: AccountError.taken("ZOË")) { try await fixture.register("ZOË") }
        await #expect(throws: AccountError.taken("zoe@example.org")) { try await fixture.register("other") }
    }

    @Test func `wrong passwords slow down later tries until one is right`() async throws {
        let fixture = try AccountFixture()
        try await fixture.register()
        for password in Array(repeating: "wrong", count: 5) + [" correct horse ", "wrong"] {
            _ = try? await fixture.service.logIn(LoginRequest(user: "Zoë"), password: password)
        }
        #expect(fixture.pausesTaken == [.seconds(1), .seconds(2), .seconds(4)])
        #expect(LocalAccounts.delay(afterFailures: 1000) == .seconds(30))
    }

    @Test func `the demo account is made once, and only by its own password`() async throws {
        let fixture = try AccountFixture()
        let request = LoginRequest(user: DemoAccount.user)
        await #expect(throws: AccountError.wrongPassword) { try await fixture.service.logIn(request, password: "x") }
        #expect(try fixture.store.read { try $0.accounts.all() }.isEmpty)

        let first = try await fixture.service.logIn(request, password: DemoAccount.password).account
        try await fixture.service.logOut(first)
        let second = try await fixture.service.logIn(request, password: DemoAccount.password).account
        #expect(second.id == first.id && second.kind == .local)
        #expect(try fixture.store.read { try $0.summaries.counts(in: [first.id]) }.posts == 21)
    }

    @Test func `a recovery code sets a new password once, however it is typed`() async throws {
        let fixture = try AccountFixture()
        let code = try #require(await fixture.register().recoveryCode)
        let request = LoginRequest(user: "ZOE@example.org")
        let outcome = try await fixture.service.resetPassword(
            request, code: code.lowercased(), password: "battery staple")
        #expect(try #require(outcome.login?.recoveryCode) != code)
        await #expect(throws: AccountError.wrongRecoveryCode) {
            try await fixture.service.resetPassword(request, code: code, password: "third password")
        }
        await #expect(throws: AccountError.wrongPassword) {
            try await fixture.service.logIn(request, password: " correct horse ")
        }
        _ = try await fixture.service.logIn(request, password: "battery staple")
        for secret in [code, "correct horse", "battery staple"] {
            #expect(try fixture.folder.files(holding: secret) == [])
        }
    }
}
