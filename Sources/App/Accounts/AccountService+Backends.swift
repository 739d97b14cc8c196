import PosternModel
import PosternSync

extension AccountService: BackendSource {
    public func backend(for account: Account) async throws -> any Backend {
        let provider = try provider(of: account)
        if account.isGuest { return provider.backend(for: account, secret: nil) }
        let account = try await renewingToken(of: account)
        guard let secret = try await secrets.secret(for: account, mayPrompt: mayPrompt) else {
            throw ServerError.needsPassword(server: try ServerAddress(account.connection?.server ?? "").host)
        }
        return provider.backend(for: account, secret: secret)
    }

    /// Syncs an account, and once more if its secret was refused and a password command can bring a new one.
    public func sync(_ account: Account, progress: @escaping @Sendable (SyncProgress) -> Void = { _ in }) async throws
        -> SyncReport
    {
        let engine = SyncEngine(store: store, backends: self)
        do {
            return try await engine.sync(account, progress: progress)
        } catch ServerError.needsPassword where !account.needsPassword && request(for: account).passwordCommand != nil {
            return try await engine.sync(account, progress: progress)
        }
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

    /// With a password command, an expired token is replaced without asking anyone.
    private func renewingToken(of account: Account) async throws -> Account {
        guard account.needsPassword, let record = try secrets.record(for: account), record.kind == .token,
            let command = record.passwordCommand
        else { return account }
        let password = try await secrets.password(from: command, mayPrompt: mayPrompt)
        return try await logIn(request(for: account), password: password).account
    }

}
