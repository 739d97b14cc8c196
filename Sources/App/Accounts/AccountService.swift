import PosternModel
import PosternScheduling
import PosternStore
import PosternSync

/// Lets people into their accounts and out again, whether those are on this computer or on a server.
public final class AccountService: Sendable {
    public let keyring: Keyring
    let store: Store
    let providers: [any Provider]
    let secrets: SecretKeeper
    /// Whether a password command may use the terminal during a sync.
    let mayPrompt: Bool
    private let local: LocalAccounts

    /// - Parameters:
    ///   - providers: Tried in this order on a server whose kind is not given.
    ///   - mayPrompt: False while a screen has the terminal.
    ///   - pause: How to wait after repeated wrong passwords.
    public init(
        store: Store, providers: [any Provider], keyring: Keyring, mayPrompt: Bool = false,
        hasher: PasswordHasher = .standard,
        pause: @escaping @Sendable (Duration) async throws -> Void = { try await QueueExecutor().sleep(for: $0) }
    ) {
        self.store = store
        self.providers = providers
        self.keyring = keyring
        self.mayPrompt = mayPrompt
        local = LocalAccounts(store: store, hasher: hasher, pause: pause)
        secrets = SecretKeeper(keyring: keyring, folder: store.folder + "/secrets")
    }

    /// Runs a password command, which may use the terminal.
    public func password(from command: String) async throws -> String {
        try await secrets.password(from: command, mayPrompt: true)
    }

    public func logIn(_ request: LoginRequest, password: String) async throws -> Admission {
        guard !request.isLocal else {
            return try await admit(local.authenticate(user: request.user, password: password), stays: request.stays)
        }
        let (provider, connection) = try await recognise(request)
        let grant = try await provider.logIn(connection, user: request.user.trimmed, password: password)
        return try await admit(request, kind: provider.kind, grant: grant)
    }

    /// - Parameter password: Called only if the account needs one now: some servers set it by mail.
    public func register(_ request: LoginRequest, email: String, password: @Sendable () async throws -> String)
        async throws -> AccountOutcome
    {
        if request.isLocal {
            let (account, code) = try await local.register(user: request.user, email: email, password: password())
            return .admitted(try await admit(account, stays: request.stays, recoveryCode: code))
        }
        let (provider, connection) = try await recognise(request)
        let (user, email, host) = (request.user.trimmed, email.trimmed, try ServerAddress(connection.server).host)
        if let provider = provider as? any MailingProvider {
            try await provider.register(connection, user: user, email: email)
            return .mailed(server: host)
        }
        guard let provider = provider as? any RegisteringProvider else { throw AccountError.noSignUp(server: host) }
        let password = try await password()
        guard password.count >= LocalAccounts.minimumPasswordLength else { throw AccountError.passwordTooShort }
        let grant = try await provider.register(connection, user: user, email: email, password: password)
        return .admitted(try await admit(request, email: email, kind: provider.kind, grant: grant))
    }

    /// Sets a local account's password with its recovery code, or asks a server to mail a link.
    public func resetPassword(_ request: LoginRequest, code: String, password: String) async throws -> AccountOutcome {
        if request.isLocal {
            let (account, code) = try await local.reset(user: request.user, code: code, password: password)
            return .admitted(try await admit(account, stays: request.stays, recoveryCode: code))
        }
        let (provider, connection) = try await recognise(request)
        let host = try ServerAddress(connection.server).host
        guard let provider = provider as? any MailingProvider else { throw AccountError.noPasswordReset(server: host) }
        try await provider.requestPasswordReset(connection, user: request.user.trimmed)
        return .mailed(server: host)
    }

    public func enterAsGuest(_ request: LoginRequest) async throws -> Admission {
        let (provider, connection) = try await recognise(request)
        var request = request
        request.user = ""
        return try await admit(request, kind: provider.kind, grant: provider.enterAsGuest(connection))
    }

    /// Hides the account's items, and forgets and revokes its secret. Nothing that it holds is deleted.
    ///
    /// - Returns: What could not be done, for the person to finish by hand.
    @discardableResult
    public func logOut(_ account: Account) async throws -> [String] {
        var notices: [String] = []
        do {
            if let token = try await secrets.token(for: account) {
                try await provider(of: account).revoke(token, of: account)
            }
        } catch {
            try Task.checkCancellation()
            notices.append("The login of \(account.name) could not be revoked, so revoke it on the server. \(error)")
        }
        if let notice = try await secrets.forget(account) { notices.append(notice) }
        try await store.write { try $0.accounts.logOut(account.id) }
        return notices
    }

    /// Logs out, and deletes all that this computer holds of the account. Its server keeps what it has.
    public func remove(_ account: Account) async throws -> [String] {
        let notices = try await logOut(account)
        try await store.write { try $0.accounts.remove(account.id) }
        return notices
    }

    func provider(of account: Account) throws -> any Provider {
        guard let provider = providers.first(where: { $0.kind == account.kind }) else {
            throw AccountError.unsupportedKind(account.kind)
        }
        return provider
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

    private func admit(_ account: Account, stays: Bool, recoveryCode: String? = nil, notice: String? = nil) async throws
        -> Admission
    {
        try await store.write { transaction in
            try transaction.accounts.logIn(account.id, stays: stays)
            return Admission(
                account: try transaction.reader.accounts.account(account.id), recoveryCode: recoveryCode, notice: notice
            )
        }
    }

    private func admit(_ request: LoginRequest, email: String? = nil, kind: AccountKind, grant: Grant) async throws
        -> Admission
    {
        try Task.checkCancellation()
        let user = request.user.trimmed
        let host = try ServerAddress(grant.connection.server).host
        let (account, earlier) = try await store.write { transaction in
            let known = try transaction.reader.accounts.all().first {
                $0.kind == kind && $0.connection?.server == grant.connection.server && UserName(user).names($0)
            }
            let name = "\(user.isEmpty ? "guest" : user.prefix { $0 != "@" })@\(host)"
            let account = try known ?? transaction.accounts.add(kind: kind, user: user, name: name)
            let changed = try transaction.accounts.change(account.id) {
                $0.connection = grant.connection
                $0.capabilities = grant.capabilities
                $0.email = email ?? $0.email
            }
            return (changed, known)
        }
        if let earlier, let token = try? await secrets.token(for: earlier), token != grant.secret {
            // The token that this login replaces has usually expired, so failing to revoke it is no news.
            try? await provider(of: earlier).revoke(token, of: earlier)
        }
        var notice: String?
        if let secret = grant.secret { notice = try await secrets.keep(secret, for: account, as: request) }
        return try await admit(account, stays: request.stays, notice: notice)
    }
}
