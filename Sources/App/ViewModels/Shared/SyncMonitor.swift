import PosternBindings
import PosternModel
import PosternSync

/// Runs syncs behind the screens, and says how they stand.
@MainActor
public final class SyncMonitor {
    public struct Problem: Equatable, Sendable {
        public let account: Account
        public let message: String
        public let isOffline: Bool
    }

    @Observed public private(set) var isSyncing: Bool = false
    /// What went wrong in the last sync.
    @Observed public private(set) var problems: [Problem] = []

    private let engine: SyncEngine
    private let workspace: Workspace
    private var running: Task<Void, Never>?

    init(engine: SyncEngine, workspace: Workspace) {
        self.engine = engine
        self.workspace = workspace
    }

    public var hasServers: Bool { !servers.isEmpty }

    /// Syncs every account that has a server, unless that is already going on.
    ///
    /// - Returns: The sync, for a caller that wants to know when it ends.
    @discardableResult
    public func start() -> Task<Void, Never>? {
        guard running == nil, hasServers else { return running }
        isSyncing = true
        running = Task {
            problems = await sync(servers)
            running = nil
            workspace.refresh()
            isSyncing = false
        }
        return running
    }

    public func stop() {
        running?.cancel()
    }

    private var servers: [Account] { workspace.state.accounts.filter { $0.kind != .local } }

    private func sync(_ accounts: [Account]) async -> [Problem] {
        var problems: [Problem] = []
        for account in accounts {
            do {
                _ = try await engine.sync(account)
            } catch {
                if Task.isCancelled { break }
                let isOffline = (error as? ServerError)?.isOffline ?? false
                problems.append(Problem(account: account, message: String(describing: error), isOffline: isOffline))
            }
        }
        return problems
    }
}

extension ServerError {
    fileprivate var isOffline: Bool {
        switch self {
        case .unreachable, .timedOut: true
        default: false
        }
    }
}
