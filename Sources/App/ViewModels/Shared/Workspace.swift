import FoundationEssentials
import PosternAccounts
import PosternBindings
import PosternEditing
import PosternModel
import PosternPresentation
import PosternStore

/// The store as the screens see it: which accounts show, and a signal whenever anything in it changes.
@MainActor
public final class Workspace {
    public struct State: Equatable, Sendable {
        /// Every account, logged in or not.
        public var known: [Account] = []
        /// The one account that the lists are narrowed to.
        public var narrowed: AccountID?
        public var counts: Counts = Counts()
        public var sync: SyncCounts = SyncCounts()
        /// Changes at midnight, so that views and dates roll over.
        public var today: Day?
        /// Differs after every commit, by this process or another.
        public var generation: Int = -1

        /// Those that are logged in.
        public var accounts: [Account] { known.filter(\.isLoggedIn) }
        /// Those whose items the lists show.
        public var shown: [Account] { accounts.filter { $0.id == narrowed ?? $0.id } }
        public var offersDemo: Bool { DemoAccount.isWorthMentioning(among: known) }
    }

    @Observed public private(set) var state: State = State()
    /// Why the store could not be read, until it next can.
    @Observed public private(set) var failure: String? = nil
    /// Goes up after each change that the person makes.
    @Observed private(set) var edits: Int = 0
    public let store: Store
    private var recovery: RecoveryQueue = RecoveryQueue()
    private let history: History
    private let clock: any WallClock
    private var narrowed: AccountID?
    private var watcher: ChangeWatcher?
    private var midnight: Subscription?

    public init(store: Store, clock: any WallClock) {
        self.store = store
        self.clock = clock
        history = History(store: store)
    }

    /// The accounts whose items the lists show.
    public var scope: [AccountID] { state.shown.map(\.id) }
    /// The accounts whose items may be opened.
    var reach: [AccountID] { state.accounts.map(\.id) }

    public func account(_ id: AccountID) -> Account? { state.accounts.first { $0.id == id } }

    /// Where a new item goes: to the account that is narrowed to, if that can take it.
    func destination(for kind: ItemKind) throws -> Account {
        guard let account = state.shown.preferred(for: kind) ?? state.accounts.preferred(for: kind) else {
            throw StoreError.readOnly(account: state.shown.first?.name ?? "Postern", kind: kind)
        }
        return account
    }

    /// The id of a draft that is left from earlier, and has not been offered yet.
    func nextDraftToRecover() throws -> String? { try recovery.next(in: reach, of: store) }

    /// Reads the store, and goes on doing so whenever any process writes to it.
    public func open() throws {
        watcher = try ChangeWatcher(store: store) { [weak self] in self?.refresh() }
        state = try currentState()
        waitForMidnight()
    }

    /// Returns once every change that was asked for is on disk.
    public func close() async {
        await history.finish()
        await store.finishWriting()
    }

    public func refresh() {
        do {
            let reached = reach
            state = try currentState()
            if reach != reached {
                history.keep(onlyIn: Set(reach))
                recovery.keep(onlyIn: reach)
            }
            failure = nil
        } catch {
            failure = String(describing: error)
        }
    }

    /// - Parameter account: Nil shows them all again.
    public func narrow(to account: AccountID?) {
        narrowed = account
        refresh()
    }

    /// Commits a change that is no step of undo, and returns when the screens show it.
    @discardableResult
    public func write<Result: Sendable>(_ body: @escaping @Sendable (Transaction) throws -> Result) async throws
        -> Result
    {
        defer { refresh() }
        return try await store.write(body)
    }

    /// Commits a change as one step of undo, and returns when the screens show it.
    @discardableResult
    func perform<Result: Sendable>(
        _ name: String, site: String? = nil, _ body: @escaping @Sendable (Transaction) throws -> Result
    ) async throws -> Result {
        defer { didEdit() }
        return try await history.perform(name, site: site, body)
    }

    func go(_ direction: History.Direction, confirm: @escaping @MainActor (History.Step) async -> Bool) async throws
        -> (step: History.Step, isWhole: Bool)?
    {
        defer { didEdit() }
        return try await history.go(direction, confirm: confirm)
    }

    private func didEdit() {
        refresh()
        edits += 1
    }

    private func waitForMidnight() {
        let dates = DateWording(clock: clock)
        let seconds = When.day(dates.today.adding(days: 1)).date(in: dates.zone).timeIntervalSince(dates.now)
        midnight = clock.schedule(after: .seconds(max(seconds, 1))) { [weak self] in
            self?.refresh()
            self?.waitForMidnight()
        }
    }

    private func currentState() throws -> State {
        var state = State(today: DateWording(clock: clock).today, generation: try store.generation())
        return try store.read { reader in
            state.known = try reader.accounts.all()
            state.narrowed = state.accounts.first { $0.id == narrowed }?.id
            state.counts = try reader.summaries.counts(in: state.shown.map(\.id))
            state.sync = try reader.syncIssues.counts(in: state.accounts.map(\.id))
            return state
        }
    }
}
