import Foundation
import PosternModel
import PosternSync
import PosternTestSupport
import Testing

@testable import PosternServices

struct SecretTests {
    private let request = LoginRequest(server: "dav.example", user: "sam")
    private let passwordServer = FakeProvider(giving: Secret(.password, "open sesame"))

    @Test func `a secret goes to the keyring and to no file, until logging out`() async throws {
        let keyring = try FakeKeyring(.working)
        let first = try AccountFixture(provider: passwordServer, keyring: keyring)
        let login = try await first.service.logIn(request, password: "open sesame")
        #expect(try login.notice == nil && keyring.entries == ["open sesame"])
        #expect(try first.folder.files(holding: "open sesame") == [])
        let later = try AccountFixture(folder: first.folder, keyring: keyring)
        #expect(try await later.secret(of: login.account) == Secret(.password, "open sesame"))
        #expect(try await later.service.logOut(login.account) == [])
        #expect(try keyring.entries == [])
    }

    @Test(arguments: [(FakeKeyring.State.missing, "not installed"), (.locked, "locked"), (.hanging, "in time")])
    func `without a keyring a token goes to a private file, and the person is told`(
        state: FakeKeyring.State, cause: String
    ) async throws {
        let keyring = try FakeKeyring(state)
        let fixture = try AccountFixture(
            keyring: keyring, timeout: state == .hanging ? .milliseconds(50) : .seconds(60))
        let notice = try #require(await fixture.service.logIn(request, password: "open sesame").notice)
        #expect(notice.contains(cause) && notice.contains("secrets/1.json"))
        #expect(try fixture.folder.files(holding: "token-123") == ["secrets/1.json"])
        let attributes = try FileManager.default.attributesOfItem(atPath: fixture.folder.path + "/secrets/1.json")
        #expect(attributes[.posixPermissions] as? Int == 0o600)
        withExtendedLifetime(keyring) {}
    }

    @Test(arguments: [false, true])
    func `without a keyring a password reaches a file only on request`(isAllowed: Bool) async throws {
        let first = try AccountFixture(provider: passwordServer)
        var request = request
        request.allowsInsecureStorage = isAllowed
        let account = try await first.service.logIn(request, password: "open sesame").account
        #expect(try await first.secret(of: account)?.value == "open sesame")
        #expect(try first.folder.files(holding: "open sesame").isEmpty != isAllowed)
        let later = try AccountFixture(folder: first.folder)
        #expect(try later.loggedIn == ["sam@dav.example"])
        #expect((try? await later.secret(of: account))?.value == (isAllowed ? "open sesame" : nil))
    }

    @Test func `a password command gives its first line to later runs`() async throws {
        let first = try AccountFixture(provider: passwordServer)
        var request = request
        request.passwordCommand = #"printf 'open %s\nlogin: sam\n' sesame"#
        let account = try await first.service.logIn(request, password: "open sesame").account
        #expect(try first.folder.files(holding: "open sesame") == [])
        #expect(try await AccountFixture(folder: first.folder).secret(of: account)?.value == "open sesame")
        await #expect(throws: AccountError.passwordCommand("printed nothing")) {
            try await first.service.password(from: "true")
        }
    }

    @Test func `a password command replaces a token that has expired`() async throws {
        let first = try AccountFixture()
        var request = request
        request.passwordCommand = "printf 'open %s' sesame"
        var account = try await first.service.logIn(request, password: "open sesame").account
        let later = try AccountFixture(folder: first.folder, provider: FakeProvider(giving: Secret(.token, "fresh")))
        #expect(try await later.secret(of: account)?.value == "token-123")
        account.needsPassword = true
        #expect(try await later.secret(of: account)?.value == "fresh")
    }

    @Test func `a server with no reset route says that no mail was sent`() async throws {
        await #expect(throws: AccountError.noPasswordReset(server: "dav.example")) {
            try await AccountFixture().service.resetPassword(request, code: "", password: "")
        }
    }

    @Test func `a token is revoked when another replaces it, and at logout`() async throws {
        let first = try AccountFixture()
        _ = try await first.service.logIn(request, password: "open sesame")
        let later = try AccountFixture(folder: first.folder, provider: FakeProvider(giving: Secret(.token, "fresh")))
        try await later.service.logOut(later.service.logIn(request, password: "open sesame").account)
        #expect(later.provider.revoked.withLock { $0 } == ["token-123", "fresh"])
    }

    @Test func `a password that was kept only in memory can be put in a file afterwards`() async throws {
        let first = try AccountFixture(provider: passwordServer)
        let account = try await first.service.logIn(request, password: "open sesame").account
        #expect(first.service.isPasswordUnsaved(of: account))
        #expect(try first.service.savePasswordInFile(of: account)?.hasSuffix("secrets/1.json") == true)
        #expect(!first.service.isPasswordUnsaved(of: account))
        #expect(try await AccountFixture(folder: first.folder).secret(of: account)?.value == "open sesame")
    }
}
