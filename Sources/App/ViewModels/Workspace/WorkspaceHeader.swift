import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The tabs above a list, and the state of the accounts beside them.
@MainActor
public struct WorkspaceHeader {
    public typealias Needs = HasWorkspace & HasSyncScheduler & HasClock

    public let tabs: Observable<[Tab]>
    public let status: Observable<String>

    init(section: Section, needs: any Needs) {
        let workspace = needs.workspace
        let clock = needs.clock
        tabs = workspace.$state.map { Self.tabs(selecting: section, counts: $0.counts) }

        let syncState = needs.syncScheduler.$progress.combine(needs.syncScheduler.$problems, Self.syncState)
        status = workspace.$state
            .combine(syncState) { Self.status(of: $0, syncState: $1, dates: DateWording(clock: clock)) }
            .combine(workspace.$failure) { status, failure in failure ?? status }
    }

    private static func tabs(selecting selected: Section, counts: Counts) -> [Tab] {
        Section.allCases.map { section in
            let count = section == .posts ? counts.unreadPosts : counts.openTodos - counts.laterTodos
            return Tab(
                section.title, count: count > 0 ? count : nil, isSelected: section == selected, action: section.action)
        }
    }

    private static func syncState(progress: SyncScheduler.Progress?, problems: [SyncScheduler.Problem]) -> String? {
        switch progress {
        case .starting, .step(.receiving(_, count: 0)): "syncing…"
        case .step(.waitingForTurn): "waiting to sync…"
        case .step(.sending(_, let done, let total)): "sending \(min(done + 1, total)) of \(total)…"
        case .step(.uploading(let name, let percent)): "uploading \(percent)% of \(name)…"
        case .step(.receiving(let kind, let count)): "syncing \(count.counting(kind.noun))…"
        case .step(.fetchingFeeds(let done, let total)): "fetching feeds \(done) of \(total)…"
        case nil where problems.isEmpty: nil
        case nil: problems.allSatisfy { $0.kind == .offline } ? "offline" : "sync failed"
        }
    }

    /// What matters most comes first, since a narrow window cuts the end.
    private static func status(of state: WorkspaceState, syncState: String?, dates: DateWording) -> String {
        var parts = state.notableRemovals > 0 ? ["sync removed \(state.unseenRemovals)"] : []
        parts += unsettled(state.syncCounts)
        if state.loggedInAccounts.contains(where: \.needsPassword) {
            parts.append("needs a password")
        } else if let syncState {
            parts.append(syncState)
        } else if parts.isEmpty, let lastSynced = state.loggedInAccounts.compactMap(\.lastSynced).min() {
            // This is given by the clock, since "2 min ago" would need a timer to stay true.
            parts.append("synced \(dates.recent(lastSynced))")
        }

        if state.visibleAccounts.count > 1 {
            parts.append("all accounts")
        } else if let account = state.visibleAccounts.first {
            parts.append(state.loggedInAccounts.count > 1 ? "only \(account.name)" : account.name)
        }
        return parts.joined(separator: " · ")
    }

    private static func unsettled(_ counts: SyncCounts) -> [String] {
        let states: [(count: Int, text: String)] = [
            (counts.conflicts, counts.conflicts.counting("conflict")),
            (counts.undecided, "\(counts.undecided) cannot be sent"),
            (counts.waiting, "\(counts.waiting) waiting"),
            (counts.notStored, "\(counts.notStored) not stored"),
            (counts.unreadable, "\(counts.unreadable) unreadable"),
        ]
        return states.filter { $0.count > 0 }.map(\.text)
    }
}
