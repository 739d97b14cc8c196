import PosternModel

/// What lets a person into a local account.
public struct Credentials: Hashable, Sendable {
    public var passwordHash: String
    public var recoveryHash: String?
    /// Wrong tries since the last right one.
    public var failures: Int = 0

    public init(passwordHash: String, recoveryHash: String?) {
        self.passwordHash = passwordHash
        self.recoveryHash = recoveryHash
    }
}

extension Reader {
    /// Every account, logged in or not, oldest first.
    public func accounts() throws -> [Account] {
        try accounts(where: "TRUE")
    }

    /// The accounts whose items show.
    public func loggedInAccounts() throws -> [Account] {
        try accounts().filter(\.isLoggedIn)
    }

    public func account(_ id: AccountID) throws -> Account {
        guard let account = try accounts(where: "id = \(id)").first else { throw StoreError.noSuchAccount }
        return account
    }

    public func credentials(of account: AccountID) throws -> Credentials? {
        try database.all(
            "SELECT passwordHash, recoveryHash, failures FROM credentials WHERE account = \(account)"
        ) {
            var credentials = Credentials(passwordHash: try $0.next(), recoveryHash: try $0.next())
            credentials.failures = try $0.next()
            return credentials
        }.first
    }

    private func accounts(where condition: SQL) throws -> [Account] {
        let session = sessionAccounts.ids.withLock { $0 }
        return try database.all(
            """
            SELECT id, kind, name, user, email, connection, capabilities, loggedIn, needsPassword, lastSynced
            FROM accounts WHERE \(condition) ORDER BY id
            """
        ) { row in
            var account = Account(id: try row.next(), kind: try row.next(), name: try row.next(), user: try row.next())
            account.email = try row.next()
            account.connection = try row.next(JSONColumn<Connection>?.self)?.value
            account.capabilities = try row.next(JSONColumn<Capabilities>.self).value
            account.isLoggedIn = try row.next(Bool.self) || session.contains(account.id)
            account.needsPassword = try row.next()
            account.lastSynced = try row.next()
            return account
        }
    }
}
