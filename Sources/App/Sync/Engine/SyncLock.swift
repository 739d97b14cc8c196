import PosternModel
import PosternPlatform
import PosternScheduling
import PosternStore

/// Lets one sync of an account run at a time, among all processes. The system frees it if its holder dies.
final class SyncLock: Sendable {
    /// A blocking `flock` could be neither cancelled nor bounded, so a waiter asks at this interval.
    private static let interval: Duration = .milliseconds(50)

    private let account: String
    private let path: String
    private let file: Int32

    init(_ account: Account, in folder: String) throws {
        self.account = account.name
        path = "\(folder)/sync-\(account.id.rawValue).lock"
        file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        guard file >= 0 else { throw PrivateFiles.lastError(path) }
    }

    deinit { if file >= 0 { close(file) } }

    func acquire(within patience: Duration, on executor: QueueExecutor, onWaiting: () -> Void) async throws {
        var waited = Duration.zero
        while flock(file, LOCK_EX | LOCK_NB) != 0 {
            guard errno == EWOULDBLOCK || errno == EINTR else { throw PrivateFiles.lastError(path) }
            guard waited < patience else { throw SyncError.alreadyRunning(account: account) }
            if waited == .zero { onWaiting() }
            try await executor.sleep(for: Self.interval)
            waited += Self.interval
        }
    }

    func release() { flock(file, LOCK_UN) }
}
