import PosternModel
import PosternStore
import PosternSync
import Synchronization

/// Lets people into their accounts and out again, whether those are on this computer or on a server.
public final class AccountService: Sendable {
    private let store: Store
    private let providers: [any Provider]
    private let local: LocalAccounts
    private let files: SecretFiles
    private let remembered: Mutex<[AccountID: Secret]> = Mutex([:])

    /// - Parameters:
    ///   - providers: Tried in this order on a server whose kind is not given.
    ///   - pause: How to wait after repeated wrong passwords.
    public init(
        store: Store, providers: [any Provider], hasher: PasswordHasher = .standard,
        pause: @escaping @Sendable (Duration) async throws -> Void = { try await Task.sleep(for: $0) }
    ) {
        self.store = store
        self.providers = providers
        local = LocalAccounts(store: store, hasher: hasher, pause: pause)
        files = SecretFiles(folder: store.folder + "/secrets")
    }

    public func logIn(_ request: LoginRequest, password: String) async throws -> Admission {
        guard !request.isLocal else {
            return try await admit(local.authenticate(user: request.user, password: password), stays: request.stays)
        }
        let (provider, connection) = try await recognise(request)
        let grant = try await provider.logIn(connection, user: request.user.trimmed, password: password)
        return try await admit(request, kind: provider.kind, grant: grant)
    }

    public func register(_ request: LoginRequest, email: String, password: String) async throws -> Admission {
        guard password.count >= LocalAccounts.minimumPasswordLength else { throw AccountError.passwordTooShort }
        guard !request.isLocal else {
            let (account, code) = try await local.register(user: request.user, email: email, password: password)
            var admission = try await admit(account, stays: request.stays)
            admission.recoveryCode = code
            return admission
        }
        let (provider, connection) = try await recognise(request)
        guard let provider = provider as? any RegisteringProvider else {
            throw AccountError.unsupportedKind(provider.kind)
        }
        let grant = try await provider.register(
            connection, user: request.user.trimmed, email: email.trimmed, password: password)
        return try await admit(request, email: email.trimmed, kind: provider.kind, grant: grant)
    }

    public func enterAsGuest(_ request: LoginRequest) async throws -> Admission {
        let (provider, connection) = try await recognise(request)
        var request = request
        request.user = ""
        return try await admit(request, kind: provider.kind, grant: provider.enterAsGuest(connection))
    }

    /// Hides the account's items and forgets its secret. Nothing that it holds is deleted.
    public func logOut(_ account: Account) async throws {
        try await store.write { try $0.logOut(account.id) }
        remembered.withLock { $0[account.id] = nil }
        try files.remove(for: account.id)
    }

    private func recognise(_ request: LoginRequest) async throws -> (any Provider, Connection) {
        let connection = try request.connection()
        let candidates = providers.filter { $0.kind == request.kind ?? $0.kind }
        if let kind = request.kind, candidates.isEmpty { throw AccountError.unsupportedKind(kind) }
        for provider in candidates {
            if let found = try await provider.recognise(connection) { return (provider, found) }
        }
        throw ServerError.unknownServer(server: try ServerAddress(connection.server).host)
    }

    private func admit(_ account: Account, stays: Bool) async throws -> Admission {
        try await store.write { transaction in
            try transaction.logIn(account.id, stays: stays)
            return Admission(account: try transaction.account(account.id))
        }
    }

    private func admit(_ request: LoginRequest, email: String? = nil, kind: AccountKind, grant: Grant) async throws
        -> Admission
    {
        try Task.checkCancellation()
        let user = request.user.trimmed
        let host = try ServerAddress(grant.connection.server).host
        let account = try await store.write { transaction in
            let known = try transaction.accounts().first {
                $0.kind == kind && $0.connection?.server == grant.connection.server && UserName(user).names($0)
            }
            let name = "\(user.isEmpty ? "guest" : user.prefix { $0 != "@" })@\(host)"
            let account = try known ?? transaction.addAccount(kind: kind, user: user, name: name)
            return try transaction.changeAccount(account.id) {
                $0.connection = grant.connection
                $0.capabilities = grant.capabilities
                $0.email = email ?? $0.email
            }
        }
        if let secret = grant.secret {
            remembered.withLock { $0[account.id] = secret }
            if request.stays { try files.save(secret, for: account.id) }
        }
        return try await admit(account, stays: request.stays)
    }
}

extension AccountService: BackendSource {
    public func backend(for account: Account) async throws -> any Backend {
        guard let provider = providers.first(where: { $0.kind == account.kind }), let connection = account.connection
        else { throw AccountError.unsupportedKind(account.kind) }
        let secret = try remembered.withLock { $0[account.id] } ?? files.secret(for: account.id)
        guard secret != nil || account.isGuest else {
            throw ServerError.needsPassword(server: try ServerAddress(connection.server).host)
        }
        return provider.backend(for: account, secret: secret)
    }
}
