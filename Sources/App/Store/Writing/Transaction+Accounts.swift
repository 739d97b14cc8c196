import PosternModel

extension Transaction {
    /// Makes an account that is not logged in. If `name` is taken, it gains a number.
    public func addAccount(kind: AccountKind, user: String, name: String) throws -> Account {
        var unique = name
        for number in 2... {
            guard try accountID(named: unique) != nil else { break }
            unique = "\(name)-\(number)"
        }
        try database.run(
            """
            INSERT INTO accounts (kind, name, user, capabilities)
            VALUES (\(kind), \(unique), \(user), \(try JSONColumn(Capabilities())))
            """)
        return try account(AccountID(rawValue: database.lastRowID))
    }

    /// Edits everything about an account but whether it is logged in.
    @discardableResult
    public func changeAccount(_ id: AccountID, _ edit: (inout Account) throws -> Void) throws -> Account {
        var account = try account(id)
        try edit(&account)
        guard try accountID(named: account.name) ?? id == id else { throw StoreError.nameTaken(account.name) }
        try database.run(
            """
            UPDATE accounts SET name = \(account.name), user = \(account.user), email = \(account.email),
                connection = \(try account.connection.map(JSONColumn.init)),
                capabilities = \(try JSONColumn(account.capabilities)),
                needsPassword = \(account.needsPassword), lastSynced = \(account.lastSynced)
            WHERE id = \(id)
            """)
        knownAccounts[id] = nil
        return account
    }

    /// - Parameter stays: Whether the login outlasts this process and shows in others.
    public func logIn(_ id: AccountID, stays: Bool) throws {
        try database.run("UPDATE accounts SET loggedIn = \(stays), needsPassword = FALSE WHERE id = \(id)")
        if !stays { sessionAccounts.ids.withLock { _ = $0.insert(id) } }
    }

    public func logOut(_ id: AccountID) throws {
        try database.run("UPDATE accounts SET loggedIn = FALSE WHERE id = \(id)")
        sessionAccounts.ids.withLock { _ = $0.remove(id) }
    }

    /// Deletes the account and everything in it, for good.
    public func removeAccount(_ id: AccountID) throws {
        try updateDerivedData()
        for kind in [ItemKind.post, .todo] { try SearchIndex.remove(kind, where: "account = \(id)", in: database) }
        try database.run("DELETE FROM accounts WHERE id = \(id)")
    }

    public func setCredentials(_ credentials: Credentials, of account: AccountID) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO credentials (account, passwordHash, recoveryHash, failures)
            VALUES (\(account), \(credentials.passwordHash), \(credentials.recoveryHash), \(credentials.failures))
            """)
    }

    private func accountID(named name: String) throws -> AccountID? {
        try database.value("SELECT id FROM accounts WHERE name = \(name)")
    }
}
