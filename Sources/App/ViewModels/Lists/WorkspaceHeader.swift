import PosternBindings
import PosternModel
import PosternPresentation

/// The tabs above a list, and the state of the accounts beside them.
@MainActor
public struct WorkspaceHeader {
    public let tabs: Observable<[Tab]>
    public let status: Observable<String>

    init(section: Section, needs: any HasWorkspace & HasSyncMonitor & HasClock) {
        let (workspace, monitor, clock) = (needs.workspace, needs.syncMonitor, needs.clock)
        tabs = workspace.$state.map { state in
            Section.allCases.map { each in
                let count = each == .posts ? state.counts.unreadPosts : state.counts.openTodos
                return Tab(each.title, count: count > 0 ? count : nil, isSelected: each == section)
            }
        }
        let progress = monitor.$isSyncing.combine(monitor.$problems, Self.progress)
        status = workspace.$state
            .combine(progress) { Self.status(of: $0, progress: $1, dates: DateWording(clock: clock)) }
            .combine(workspace.$failure) { $1 ?? $0 }
    }

    private static func progress(isSyncing: Bool, problems: [SyncMonitor.Problem]) -> String? {
        if isSyncing { return "syncing…" }
        return problems.isEmpty ? nil : problems.allSatisfy(\.isOffline) ? "offline" : "sync failed"
    }

    /// The last sync is given by the clock, since "2 min ago" would need a timer to stay true.
    private static func status(of state: Workspace.State, progress: String?, dates: DateWording) -> String {
        let lastSynced = state.accounts.compactMap(\.lastSynced).min().map { "synced \(dates.recent($0))" }
        let parts = [
            state.accounts.count > 1 ? "all accounts" : state.accounts.first?.name,
            state.accounts.contains(where: \.needsPassword) ? "needs a password" : progress ?? lastSynced,
            state.waiting > 0 ? "\(state.waiting) waiting" : nil,
        ]
        return parts.compactMap { $0 }.joined(separator: " · ")
    }
}
