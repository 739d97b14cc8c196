import PosternModel
import PosternSync

/// Makes the back end of an account, with the secret that it logged in with.
struct AccountBackends: BackendSource {
    let accounts: AccountService
    /// Whether a password command may use the terminal.
    var mayPrompt: Bool = false

    var secrets: SecretKeeper { accounts.secrets }

    func backend(for account: Account) async throws -> any Backend {
        if account.holdsFeeds { return try feedSource() }
        let provider = try accounts.providers.provider(of: account)
        if account.isGuest { return provider.backend(for: account, secret: nil) }
        let account = try await renewingToken(of: account)
        guard let secret = try await secrets.secret(for: account, mayPrompt: mayPrompt) else {
            throw ServerError.needsPassword(server: try ServerAddress(account.connection?.server ?? "").host)
        }
        return provider.backend(for: account, secret: secret)
    }

    func feedSource() throws -> any Backend & FeedSource {
        guard let feeds = accounts.providers.feeds else { throw AccountError.unsupportedKind(.feeds) }
        return feeds.backend { [secrets, mayPrompt] in try await secrets.secret(for: $0, mayPrompt: mayPrompt)?.value }
    }

    /// Whether a password command could replace a secret that has just been refused. For an account that needed its
    /// password before, the command has just been tried.
    func canRenewSecret(of account: Account) -> Bool {
        !account.needsPassword && accounts.request(for: account).passwordCommand != nil
    }

    /// With a password command, an expired token is replaced without asking anyone.
    private func renewingToken(of account: Account) async throws -> Account {
        guard account.needsPassword, let record = try secrets.record(for: account), record.kind == .token,
            let command = record.passwordCommand
        else { return account }
        let password = try await secrets.password(from: command, mayPrompt: mayPrompt)
        return try await accounts.logIn(accounts.request(for: account), password: password).account
    }
}
