import Foundation
import PosternModel
import PosternStore
import PosternSync
import PosternTestSupport
import Synchronization
import Testing

@testable import PosternServices

/// Lets in anyone whose password is `open sesame`, and remembers the secret that its last back end was given.
final class FakeProvider: RegisteringProvider {
    struct Empty: Backend {
        func begin() -> Capabilities { Capabilities() }
    }

    let kind = AccountKind.rest
    let secret: Secret
    let lastSecret = Mutex<Secret?>(nil)
    let revoked = Mutex<[String]>([])

    init(giving secret: Secret = Secret(.token, "token-123")) { self.secret = secret }

    func recognise(_ connection: Connection) -> Connection? { connection.server.contains("unknown") ? nil : connection }

    func logIn(_ connection: Connection, user: String, password: String) throws -> Grant {
        guard password == "open sesame" else { throw ServerError.wrongPassword(reason: nil) }
        return Grant(connection: connection, capabilities: Capabilities(), secret: secret)
    }

    func register(_ connection: Connection, user: String, email: String, password: String) throws -> Grant {
        try logIn(connection, user: user, password: password)
    }

    func revoke(_ secret: Secret, of account: Account) { revoked.withLock { $0.append(secret.value) } }

    func enterAsGuest(_ connection: Connection) -> Grant {
        Grant(connection: connection, capabilities: Capabilities(), secret: nil)
    }

    func backend(for account: Account, secret: Secret?) -> any Backend {
        lastSecret.withLock { $0 = secret }
        return Empty()
    }
}

final class AccountFixture: Sendable {
    let folder: TemporaryFolder
    let store: Store
    let provider: FakeProvider
    let service: AccountService
    private let pauses = Pauses()

    private final class Pauses: Sendable {
        let taken = Mutex<[Duration]>([])
    }

    /// - Parameter folder: Another fixture's, to play a later run of the program.
    init(
        folder: TemporaryFolder? = nil, provider: FakeProvider = FakeProvider(), keyring: FakeKeyring? = nil,
        timeout: Duration = .seconds(60)
    ) throws {
        self.folder = try folder ?? TemporaryFolder()
        self.provider = provider
        store = try Store(folder: self.folder.path)
        let keyring = Keyring(
            service: "test", folder: store.folder, environment: keyring?.environment ?? ["PATH": store.folder],
            timeout: timeout)
        service = AccountService(
            store: store, providers: Providers(servers: [provider]), keyring: keyring, hasher: .weakest
        ) {
            [pauses] duration in
            pauses.taken.withLock { $0.append(duration) }
        }
    }

    var pausesTaken: [Duration] { pauses.taken.withLock { $0 } }

    var loggedIn: [String] {
        get throws { try store.read { try $0.accounts.loggedIn() }.map(\.name) }
    }

    @discardableResult
    func register(_ user: String = "Zoë", password: String = " correct horse ") async throws -> LoginResult {
        try #require(await service.register(LoginRequest(user: user), email: "zoe@example.org") { password }.login)
    }

    /// The secret with which the account would sync.
    func secret(of account: Account) async throws -> Secret? {
        _ = try await AccountBackends(accounts: service).backend(for: account)
        return provider.lastSecret.withLock { $0 }
    }
}
