import PosternModel
import PosternStore
import PosternSync

/// Syncs one account at a time, with the secret that it logged in with.
public struct SyncService: Sendable {
    let store: Store
    let accounts: AccountService

    /// Syncs an account, and once more if its secret was refused and a password command can bring a new one.
    @discardableResult
    public func sync(_ account: Account, progress: @escaping @Sendable (SyncProgress) -> Void = { _ in }) async throws
        -> SyncReport
    {
        let engine = SyncEngine(store: store, backends: accounts)
        do {
            return try await engine.sync(account, progress: progress)
        } catch ServerError.needsPassword where canRenewSecret(of: account) {
            return try await engine.sync(account, progress: progress)
        }
    }

    /// Asks the account's server whether it still knows the user. No item is sent or fetched.
    public func checkLogin(of account: Account) async throws {
        _ = try await accounts.backend(for: account).begin()
    }

    /// For an account that needed its password before the sync, the command has just been tried.
    private func canRenewSecret(of account: Account) -> Bool {
        !account.needsPassword && accounts.request(for: account).passwordCommand != nil
    }
}
