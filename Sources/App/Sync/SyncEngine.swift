import FoundationEssentials
import PosternModel
import PosternScheduling
import PosternStore

/// Makes the back end of an account, with its secret.
public protocol BackendSource: Sendable {
    func backend(for account: Account) async throws -> any Backend
}

/// The one place that decides how an account and its server come to agree.
public struct SyncEngine: Sendable {
    private let store: Store
    private let backends: any BackendSource
    private let zone: Zone
    private let patience: Duration

    /// - Parameters:
    ///   - zone: Whose days a search that mutes articles goes by.
    ///   - patience: How long to wait for another process that is syncing the same account.
    public init(store: Store, backends: any BackendSource, zone: Zone = .utc, patience: Duration = .seconds(120)) {
        self.store = store
        self.backends = backends
        self.zone = zone
        self.patience = patience
    }

    /// Sends what waits and brings in what is new. Each step is committed as it is made, so a sync may fail, be
    /// cancelled or be killed at any point.
    ///
    /// - Parameter isAsked: Whether the person asked for it. If not, feeds that are resting are left alone.
    /// - Throws: What ended the sync early. The account's `SyncCounts` then say when to try again.
    @discardableResult
    public nonisolated(nonsending) func sync(
        _ account: Account, isAsked: Bool = true, progress: @escaping @Sendable (SyncProgress) -> Void = { _ in }
    ) async throws -> SyncReport {
        let executor = QueueExecutor()
        return try await executor.run {
            let lock = try SyncLock(account, in: store.folder)
            try await lock.acquire(within: patience, on: executor) { progress(.waitingForTurn) }
            defer { lock.release() }
            return try await syncAlone(account.id, isAsked: isAsked, progress: progress)
        }
    }

    private func syncAlone(_ id: AccountID, isAsked: Bool, progress: @escaping @Sendable (SyncProgress) -> Void)
        async throws
        -> SyncReport
    {
        let account = try await store.write { transaction in
            let account = try transaction.reader.accounts.account(id)
            try transaction.reader.servers.pause(of: id).check(at: transaction.now, account: account.name)
            return account
        }
        do {
            let backend = try await backends.backend(for: account)
            var run = SyncRun(store: store, account: id, backend: backend, progress: progress)
            try await run.perform()
            try await run.pullFeeds(isAsked: isAsked, zone: zone)
            return try await finish(run)
        } catch let error as ServerError {
            try await note(error, of: id)
            throw error
        } catch  where !Task.isCancelled {
            // Retrying cannot fix this, and a retry time left by an earlier failure would be due again and again.
            try await store.write { try $0.servers.setPause(SyncPause(), of: id) }
            throw error
        }
    }

    private func finish(_ run: SyncRun) async throws -> SyncReport {
        try await store.write { transaction in
            try transaction.accounts.change(run.account) {
                $0.lastSynced = transaction.now
                $0.needsPassword = false
            }
            let pause = try transaction.reader.servers.pause(of: run.account)
            let hasWorkLeft = try transaction.reader.outbox.hasPostponedItems(in: run.account)
            try transaction.servers.setPause(
                hasWorkLeft ? pause.lengthened(at: transaction.now, atLeast: run.longestWait) : SyncPause(),
                of: run.account)

            var report = run.report
            let losses = transaction.reader.serverLosses
            for kind in report.received.keys {
                report.removed[kind] = try losses.untoldCount(of: .removal, kind, in: run.account)
                report.reverted += try losses.untoldCount(of: .reversion, kind, in: run.account)
            }
            try transaction.serverLosses.markTold(in: run.account)
            report.clockLead = run.backend.serverTime.map { transaction.now.timeIntervalSince($0) } ?? 0
            report.counts = try transaction.reader.syncIssues.counts(in: [run.account])
            return report
        }
    }

    private func note(_ error: ServerError, of account: AccountID) async throws {
        try await store.write { transaction in
            if case .needsPassword = error { try transaction.accounts.change(account) { $0.needsPassword = true } }
            var pause = SyncPause()
            if error.mayPass {
                pause = try transaction.reader.servers.pause(of: account).lengthened(
                    at: transaction.now, atLeast: error.retryAfter)
                pause.notBefore = error.retryAfter.map { transaction.now + $0 / .seconds(1) }
            }
            try transaction.servers.setPause(pause, of: account)
        }
    }
}
