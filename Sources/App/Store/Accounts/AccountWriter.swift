import PosternModel

public struct AccountWriter {
    let transaction: Transaction

    private var database: Database { transaction.database }

    /// Makes an account that is not logged in. If `name` is taken, it gains a number.
    public func add(kind: AccountKind, user: String, name: String) throws -> Account {
        var uniqueName = name
        for number in 2... {
            guard try accountID(named: uniqueName) != nil else { break }
            uniqueName = "\(name)-\(number)"
        }
        try database.run(
            """
            INSERT INTO accounts (kind, name, user, capabilities)
            VALUES (\(kind), \(uniqueName), \(user), \(try JSONColumn(Capabilities())))
            """)
        return try transaction.reader.accounts.account(AccountID(rawValue: database.lastRowID))
    }

    /// Edits everything about an account but whether it is logged in.
    @discardableResult
    public func change(_ id: AccountID, _ edit: (inout Account) throws -> Void) throws -> Account {
        var account = try transaction.reader.accounts.account(id)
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
        transaction.accountCache[id] = nil
        return account
    }

    /// - Parameter stays: Whether the login outlasts this process and shows in others.
    public func logIn(_ id: AccountID, stays: Bool) throws {
        try database.run("UPDATE accounts SET loggedIn = \(stays), needsPassword = FALSE WHERE id = \(id)")
        if !stays { transaction.reader.sessionLogins.accounts.insert(id) }
    }

    public func logOut(_ id: AccountID) throws {
        try database.run("UPDATE accounts SET loggedIn = FALSE WHERE id = \(id)")
        transaction.reader.sessionLogins.accounts.remove(id)
    }

    /// Deletes the account and everything in it, for good.
    public func remove(_ id: AccountID) throws {
        try transaction.updateDerivedData()
        for kind in SearchIndex.kinds { try SearchIndex.remove(kind, where: "account = \(id)", in: database) }
        try database.run("DELETE FROM accounts WHERE id = \(id)")
    }

    public func setCredentials(_ credentials: Credentials, of account: AccountID) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO credentials (account, passwordHash, recoveryHash, failures)
            VALUES (\(account), \(credentials.passwordHash), \(credentials.recoveryHash), \(credentials.failures))
            """)
    }

    /// What the account's server keeps of a kind of item; nil when the kind stays on this computer. It is read once
    /// for each transaction, so it can be asked for every item.
    public func support(for kind: ItemKind, in account: AccountID) throws -> Capabilities.Support? {
        try cached(account).capabilities[kind]
    }

    /// The id by which the account's server knows the person. It too is read once for each transaction.
    public func userID(in account: AccountID) throws -> String? { try cached(account).connection?.userID }

    func cached(_ id: AccountID) throws -> Account {
        if let account = transaction.accountCache[id] { return account }
        let account = try transaction.reader.accounts.account(id)
        transaction.accountCache[id] = account
        return account
    }

    private func accountID(named name: String) throws -> AccountID? {
        try database.value("SELECT id FROM accounts WHERE name = \(name)")
    }
}
