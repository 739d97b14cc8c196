import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore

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
                return Tab(each.title, count: count > 0 ? count : nil, isSelected: each == section, action: each.action)
            }
        }
        let progress = monitor.$progress.combine(monitor.$problems) { progress, problems in
            progress
                ?? (problems.isEmpty ? nil : problems.allSatisfy { $0.kind == .offline } ? "offline" : "sync failed")
        }
        status = workspace.$state
            .combine(progress) { Self.status(of: $0, progress: $1, dates: DateWording(clock: clock)) }
            .combine(workspace.$failure) { $1 ?? $0 }
    }

    /// The last sync is given by the clock, since "2 min ago" would need a timer to stay true.
    private static func status(of state: Workspace.State, progress: String?, dates: DateWording) -> String {
        let sync = state.sync
        let counts = [
            (sync.conflicts, sync.conflicts.counting("conflict")), (sync.undecided, "\(sync.undecided) to decide"),
            (sync.waiting, "\(sync.waiting) waiting"),
            (sync.notStored, "\(sync.notStored) not stored"), (sync.unreadable, "\(sync.unreadable) unreadable"),
        ].filter { $0.0 > 0 }.map(\.1)
        let lastSynced =
            counts.isEmpty ? state.accounts.compactMap(\.lastSynced).min().map { "synced \(dates.recent($0))" } : nil
        let standing = state.accounts.contains(where: \.needsPassword) ? "needs a password" : progress ?? lastSynced
        let place =
            state.shown.count > 1
            ? "all accounts" : state.shown.first.map { (state.accounts.count > 1 ? "only " : "") + $0.name }
        // What matters most comes first, since a narrow window cuts the end.
        return (counts + [standing, place].compactMap { $0 }).joined(separator: " · ")
    }
}
