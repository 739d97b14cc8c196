import PosternModel
import PosternPresentation
import PosternStore
import PosternSync

/// Syncs one account at a time, with the secret that it logged in with.
public struct SyncService: Sendable {
    let store: Store
    let backends: AccountBackends
    let clock: any WallClock

    /// Syncs an account, and once more if its secret was refused and a password command can bring a new one.
    ///
    /// - Parameter isAsked: Whether the person asked for it. If not, feeds that are resting are left alone.
    @discardableResult
    public func sync(
        _ account: Account, isAsked: Bool = true, progress: @escaping @Sendable (SyncProgress) -> Void = { _ in }
    ) async throws
        -> SyncReport
    {
        let engine = SyncEngine(store: store, backends: backends, zone: clock.zone)
        do {
            return try await engine.sync(account, isAsked: isAsked, progress: progress)
        } catch ServerError.needsPassword where backends.canRenewSecret(of: account) {
            return try await engine.sync(account, isAsked: isAsked, progress: progress)
        }
    }

    /// Asks the account's server whether it still knows the user. No item is sent or fetched.
    public func checkLogin(of account: Account) async throws {
        _ = try await backends.backend(for: account).begin()
    }
}
