import PosternModel

public struct AccountReader {
    let database: Database
    let sessionLogins: SessionLogins

    /// Every account, logged in or not, oldest first.
    public func all() throws -> [Account] {
        try accounts(where: "TRUE")
    }

    /// The accounts whose items show.
    public func loggedIn() throws -> [Account] {
        try all().filter(\.isLoggedIn)
    }

    public func account(_ id: AccountID) throws -> Account {
        guard let account = try accounts(where: "id = \(id)").first else { throw StoreError.noSuchAccount }
        return account
    }

    public func credentials(of account: AccountID) throws -> Credentials? {
        try database.first("SELECT passwordHash, recoveryHash, failures FROM credentials WHERE account = \(account)") {
            var credentials = Credentials(passwordHash: try $0.next(), recoveryHash: try $0.next())
            credentials.failures = try $0.next()
            return credentials
        }
    }

    private func accounts(where condition: SQL) throws -> [Account] {
        let loggedInForSession = sessionLogins.accounts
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
            account.isLoggedIn = try row.next(Bool.self) || loggedInForSession.contains(account.id)
            account.needsPassword = try row.next()
            account.lastSynced = try row.next()
            return account
        }
    }
}
