import FoundationEssentials
import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore

/// Which accounts the screens show, and how each stands. It follows the store and the calendar.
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
    private var midnight: Subscription?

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
            state = WorkspaceState(statuses: statuses, narrowedTo: state.narrowedAccount, today: clock.today)
            failure = nil
        } onFailure: { [weak self] error in
            self?.failure = String(describing: error)
        }
        waitForMidnight()
    }

    /// Returns when the state, and every other observed query, shows all that has been committed so far.
    public func refresh() async { await store.refresh() }

    /// - Parameter account: Nil shows them all again.
    public func narrow(to account: AccountID?) {
        state = WorkspaceState(statuses: state.statuses, narrowedTo: account, today: clock.today)
    }

    private func waitForMidnight() {
        let moment = When.day(clock.today.adding(days: 1)).date(in: clock.zone)
        midnight = clock.schedule(at: max(moment, clock.now + 1)) { [weak self] in
            guard let self else { return }
            state = WorkspaceState(statuses: state.statuses, narrowedTo: state.narrowedAccount, today: clock.today)
            // Some to-dos may have started.
            observation?.readAgain()
            waitForMidnight()
        }
    }
}
