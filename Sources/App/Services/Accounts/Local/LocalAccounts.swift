import FoundationEssentials
import PosternModel
import PosternStore

/// The accounts that live on this computer alone.
struct LocalAccounts: Sendable {
    let store: Store
    let hasher: PasswordHasher
    let pause: @Sendable (Duration) async throws -> Void

    /// - Returns: The account, not yet logged in, and its recovery code.
    func register(user: String, email: String?, password: String) async throws -> (Account, recoveryCode: String) {
        guard !user.isEmpty else { throw AccountError.missingUser }
        let (credentials, code) = try await newCredentials(password: password)
        let account = try await store.write { try Self.add(user: user, email: email, credentials: credentials, in: $0) }
        return (account, code.printed)
    }

    /// - Parameter user: The user name or the e-mail address.
    func authenticate(user: String, password: String) async throws -> Account {
        guard let account = try await find(user) else {
            guard DemoAccount.matches(user: user, password: password) else { throw AccountError.wrongPassword }
            let credentials = Credentials(passwordHash: try await hasher.hash(password), recoveryHash: nil)
            return try await store.write { try DemoAccount.create(credentials: credentials, in: $0) }
        }
        guard try await check(password, of: account, against: { $0.passwordHash }) else {
            throw AccountError.wrongPassword
        }
        return account
    }

    /// Sets a new password and spends the code.
    ///
    /// - Returns: The account and its new recovery code.
    func reset(user: String, code: String, password: String) async throws -> (Account, recoveryCode: String) {
        let (credentials, newCode) = try await newCredentials(password: password)
        guard let account = try await find(user),
            try await check(RecoveryCode(typed: code).characters, of: account, against: { $0.recoveryHash })
        else { throw AccountError.wrongRecoveryCode }
        try await store.write { try $0.accounts.setCredentials(credentials, of: account.id) }
        return (account, newCode.printed)
    }

    /// How long a try must wait: not at all for a few slips, then twice as long each time, up to half a minute.
    static func delay(afterFailures failures: Int) -> Duration {
        failures < 3 ? .zero : .seconds(min(30, 1 << min(failures - 3, 5)))
    }

    @discardableResult
    static func add(user: String, email: String?, credentials: Credentials, in transaction: Transaction) throws
        -> Account
    {
        let others = try transaction.reader.accounts.all().filter(\.hasLocalPassword)
        for name in [user, email].compactMap(\.self) where others.contains(where: UserName(name).names) {
            throw AccountError.taken(name)
        }
        let account = try transaction.accounts.add(kind: .local, user: user, name: user)
        try transaction.accounts.setCredentials(credentials, of: account.id)
        return try transaction.accounts.change(account.id) { $0.email = email }
    }

    func find(_ user: String) async throws -> Account? {
        try await store.readInBackground { try $0.accounts.all() }.first {
            $0.hasLocalPassword && UserName(user).names($0)
        }
    }

    private func newCredentials(password: String) async throws -> (Credentials, RecoveryCode) {
        try AccountRules.checkNewPassword(password)
        let code = try RecoveryCode.random()
        let passwordHash = try await hasher.hash(password)
        let recoveryHash = try await hasher.hash(code.characters)
        return (Credentials(passwordHash: passwordHash, recoveryHash: recoveryHash), code)
    }

    private func check(_ secret: String, of account: Account, against hash: (Credentials) -> String?) async throws
        -> Bool
    {
        guard let credentials = try store.read({ try $0.accounts.credentials(of: account.id) }),
            let hash = hash(credentials)
        else { return false }
        let delay = Self.delay(afterFailures: credentials.failures)
        if delay > .zero { try await pause(delay) }
        let isRight = await hasher.verify(secret, against: hash)
        try await store.write { transaction in
            guard var latest = try transaction.reader.accounts.credentials(of: account.id) else { return }
            latest.failures = isRight ? 0 : latest.failures + 1
            try transaction.accounts.setCredentials(latest, of: account.id)
        }
        return isRight
    }
}
