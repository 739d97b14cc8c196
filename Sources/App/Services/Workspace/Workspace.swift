import FoundationEssentials
import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore

/// Which accounts the screens show, and how each stands. It follows the store and the clock.
@MainActor
public final class Workspace {
    @Observed public private(set) var state: WorkspaceState
    /// Why the store could not be read, until it next can.
    @Observed public private(set) var failure: String? = nil
    /// The part of the state that decides what a query asks for. It changes far less often.
    public private(set) lazy var scope: Observable<WorkspaceScope> = $state.map(\.scope)

    private let store: ObservedStore
    private let clock: any WallClock
    private var observation: QueryObservation?
    private var timer: Subscription?

    init(store: ObservedStore, clock: any WallClock) {
        self.store = store
        self.clock = clock
        _state = Observed(wrappedValue: WorkspaceState(statuses: [], narrowedTo: nil, today: clock.today))
    }

    /// Reads the accounts, and goes on doing so whenever any process changes them. Commands need not call it.
    public func open() throws {
        try store.startWatching()
        let statuses = store.query { [clock] in try AccountStatus.all(in: $0, clock: clock) }
        observation = try statuses.observeFromNow { [weak self] statuses in
            guard let self else { return }
            update(statuses, narrowedTo: state.narrowedAccount)
            wait(for: state.nextOverdue)
            failure = nil
        } onFailure: { [weak self] error in
            self?.failure = String(describing: error)
        }
    }

    /// Returns when the state, and every other observed query, shows all that has been committed so far.
    public func refresh() async { await store.refresh() }

    /// - Parameter account: Nil shows them all again.
    public func narrow(to account: AccountID?) { update(state.statuses, narrowedTo: account) }

    private func update(_ statuses: [AccountStatus], narrowedTo account: AccountID?) {
        let passed = state.nextOverdue.flatMap { $0 <= clock.now ? $0 : nil }
        state = WorkspaceState(
            statuses: statuses, narrowedTo: account, today: clock.today, lastOverdue: passed ?? state.scope.lastOverdue)
    }

    /// Sets the one timer, for midnight or for `overdue` if that comes first.
    private func wait(for overdue: Date?) {
        let midnight = max(When.day(clock.today.adding(days: 1)).date(in: clock.zone), clock.now + 1)
        timer = clock.schedule(at: min(midnight, overdue ?? midnight)) { [weak self] in
            guard let self else { return }
            update(state.statuses, narrowedTo: state.narrowedAccount)
            // Some to-dos may have started, and another is the next to become overdue.
            observation?.readAgain()
            wait(for: state.nextOverdue.flatMap { $0 > self.clock.now ? $0 : nil })
        }
    }
}
