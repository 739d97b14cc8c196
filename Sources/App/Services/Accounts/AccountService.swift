import PosternModel
import PosternScheduling
import PosternStore
import PosternSync

/// Lets people into their accounts and out again, whether those are on this computer or on a server.
public final class AccountService: Sendable {
    let providers: Providers
    let secrets: SecretKeeper
    private let store: Store
    private let local: LocalAccounts
    private let didChange: @Sendable () async -> Void

    /// - Parameters:
    ///   - pause: How to wait after repeated wrong passwords.
    ///   - didChange: Awaited after a login, a logout or a new name, so that the screens show it.
    init(
        store: Store, providers: Providers, keyring: Keyring, hasher: PasswordHasher = .standard,
        pause: @escaping @Sendable (Duration) async throws -> Void = { try await QueueExecutor().sleep(for: $0) },
        didChange: @escaping @Sendable () async -> Void = {}
    ) {
        self.store = store
        self.providers = providers
        self.didChange = didChange
        local = LocalAccounts(store: store, hasher: hasher, pause: pause)
        secrets = SecretKeeper(keyring: keyring, folder: store.folder + "/secrets")
    }

    /// Every account, logged in or not, oldest first. It is for commands: screens follow the ``Workspace``.
    public func all() throws -> [Account] { try store.read { try $0.accounts.all() } }

    public func rename(_ account: Account, to name: String) async throws {
        try await store.write { _ = try $0.accounts.change(account.id) { $0.name = name.trimmed } }
        await didChange()
    }

    // MARK: Logging in

    /// Runs a password command, which may use the terminal.
    public func password(from command: String) async throws -> String {
        try await secrets.password(from: command, mayPrompt: true)
    }

    /// The request that logs in to the account again, with the choices that were made about its secret.
    public func request(for account: Account) -> LoginRequest {
        var request = LoginRequest(account: account)
        // Logging in again is the cure for a record that cannot be read.
        let record = try? secrets.record(for: account)
        request.passwordCommand = record?.passwordCommand
        request.allowsInsecureStorage = record?.kind == .password && record?.value != nil
        return request
    }

    /// Whether a name or e-mail address belongs to an account on this computer. The demo's always does.
    public func hasLocalAccount(for user: String) async throws -> Bool {
        try await local.find(user) != nil || UserName(user) == UserName(DemoAccount.user)
    }

    public func logIn(_ request: LoginRequest, password: String) async throws -> LoginResult {
        if request.isLocal {
            let account = try await local.authenticate(user: request.user, password: password)
            return try await finishLogin(to: account, stays: request.stays)
        }
        let (provider, connection) = try await providers.recognise(request)
        let grant = try await provider.logIn(connection, user: request.user.trimmed, password: password)
        return try await accept(grant, from: provider, for: request)
    }

    public func enterAsGuest(_ request: LoginRequest) async throws -> LoginResult {
        if request.kind?.holdsFeeds == true {
            return try await finishLogin(to: store.write { try $0.feedAccount() }, stays: true)
        }
        let (provider, connection) = try await providers.recognise(request)
        var request = request
        request.user = ""
        return try await accept(provider.enterAsGuest(connection), from: provider, for: request)
    }

    /// - Parameters:
    ///   - email: May be empty for a local account.
    ///   - password: Called only if the account needs one now: some servers set it by mail.
    public func register(_ request: LoginRequest, email: String, password: @Sendable () async throws -> String)
        async throws -> AccountOutcome
    {
        let user = request.user.trimmed
        let email = email.trimmed
        if !request.isLocal || !email.isEmpty { try AccountRules.checkEmail(email) }
        if request.isLocal {
            let (account, code) = try await local.register(
                user: user, email: email.isEmpty ? nil : email, password: password())
            return .loggedIn(try await finishLogin(to: account, stays: request.stays, recoveryCode: code))
        }

        let (provider, connection) = try await providers.recognise(request)
        let host = try ServerAddress(connection.server).host
        if let mailing = provider as? any MailingProvider {
            try await mailing.register(connection, user: user, email: email)
            return .mailed(server: host)
        }
        guard let registering = provider as? any RegisteringProvider else { throw AccountError.noSignUp(server: host) }
        let password = try await password()
        try AccountRules.checkNewPassword(password)
        let grant = try await registering.register(connection, user: user, email: email, password: password)
        return .loggedIn(try await accept(grant, from: provider, for: request, email: email))
    }

    /// Sets a local account's password with its recovery code, or asks a server to mail a link.
    public func resetPassword(_ request: LoginRequest, code: String, password: String) async throws -> AccountOutcome {
        if request.isLocal {
            let (account, newCode) = try await local.reset(user: request.user, code: code, password: password)
            return .loggedIn(try await finishLogin(to: account, stays: request.stays, recoveryCode: newCode))
        }
        let (provider, connection) = try await providers.recognise(request)
        let host = try ServerAddress(connection.server).host
        guard let mailing = provider as? any MailingProvider else { throw AccountError.noPasswordReset(server: host) }
        try await mailing.requestPasswordReset(connection, user: request.user.trimmed)
        return .mailed(server: host)
    }

    /// Whether the account will ask for its password again once Postern has ended.
    public func isPasswordUnsaved(of account: Account) -> Bool { secrets.isUnsaved(for: account) }

    /// Keeps such a password in a plain file after all.
    ///
    /// - Returns: The file.
    public func savePasswordInFile(of account: Account) throws -> String? { try secrets.saveInFile(for: account) }

    // MARK: Logging out

    /// Hides the account's items, and forgets and revokes its secret. Nothing that it holds is deleted.
    ///
    /// - Returns: What could not be done, for the person to finish by hand.
    @discardableResult
    public func logOut(_ account: Account) async throws -> [String] {
        var notices: [String] = []
        do {
            if let token = try await secrets.token(for: account) {
                try await providers.provider(of: account).revoke(token, of: account)
            }
        } catch {
            try Task.checkCancellation()
            notices.append("The login of \(account.name) could not be revoked, so revoke it on the server. \(error)")
        }
        let feeds = try await store.readInBackground { try $0.feeds.all(in: [account.id]) }
        let owners: [any SecretOwner] = [account] + feeds.filter { $0.settings.user != nil }
        for owner in owners {
            if let notice = try await secrets.forget(owner) { notices.append(notice) }
        }
        try await store.write { try $0.accounts.logOut(account.id) }
        await didChange()
        return notices
    }

    /// Stores the account that a server has let in, keeps its secret, and logs in to it.
    private func accept(_ grant: Grant, from provider: any Provider, for request: LoginRequest, email: String? = nil)
        async throws -> LoginResult
    {
        try Task.checkCancellation()
        let user = request.user.trimmed
        let kind = provider.kind
        let name =
            "\(user.isEmpty ? "guest" : user.prefix { $0 != "@" })@\(try ServerAddress(grant.connection.server).host)"
        let (account, earlier) = try await store.write { transaction in
            let known = try transaction.reader.accounts.all().first {
                $0.kind == kind && $0.connection?.server == grant.connection.server && UserName(user).names($0)
            }
            let id = try known?.id ?? transaction.accounts.add(kind: kind, user: user, name: name).id
            let changed = try transaction.accounts.change(id) { account in
                account.connection = grant.connection
                account.capabilities = grant.capabilities
                account.email = email ?? account.email
            }
            return (changed, known)
        }
        if let earlier, let token = try? await secrets.token(for: earlier), token != grant.secret {
            // The token that this login replaces has usually expired, so failing to revoke it is no news.
            try? await provider.revoke(token, of: earlier)
        }
        var notice: String?
        if let secret = grant.secret { notice = try await secrets.keep(secret, for: account, as: request) }
        return try await finishLogin(to: account, stays: request.stays, notice: notice)
    }

    private func finishLogin(to account: Account, stays: Bool, recoveryCode: String? = nil, notice: String? = nil)
        async throws -> LoginResult
    {
        let loggedIn = try await store.write { transaction in
            try transaction.accounts.logIn(account.id, stays: stays)
            return try transaction.reader.accounts.account(account.id)
        }
        await didChange()
        return LoginResult(account: loggedIn, recoveryCode: recoveryCode, notice: notice)
    }
}
