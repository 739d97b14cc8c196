import PosternAccounts
import PosternBindings
import PosternModel
import PosternStore

/// The store as the screens see it: which accounts show, and a signal whenever anything in it changes.
@MainActor
public final class Workspace {
    public struct State: Equatable, Sendable {
        /// Every account, logged in or not.
        public var known: [Account] = []
        public var counts: Counts = Counts()
        /// Edits that have not reached their server.
        public var waiting: Int = 0
        /// Differs after every commit, by this process or another.
        var generation: Int = -1

        /// Those that are logged in.
        public var accounts: [Account] { known.filter(\.isLoggedIn) }
        public var offersDemo: Bool { DemoAccount.isWorthMentioning(among: known) }
    }

    @Observed public private(set) var state: State = State()
    /// Why the store could not be read, until it next can.
    @Observed public private(set) var failure: String? = nil

    public let store: Store
    private var watcher: ChangeWatcher?

    public init(store: Store) {
        self.store = store
    }

    /// The accounts whose items show.
    public var scope: [AccountID] { state.accounts.map(\.id) }

    public func account(_ id: AccountID) -> Account? { state.accounts.first { $0.id == id } }

    /// Reads the store, and goes on doing so whenever any process writes to it.
    public func open() throws {
        watcher = try ChangeWatcher(store: store) { [weak self] in self?.refresh() }
        state = try currentState()
    }

    public func refresh() {
        do {
            state = try currentState()
            failure = nil
        } catch {
            failure = String(describing: error)
        }
    }

    /// Commits a change, and returns when the screens show it.
    @discardableResult
    public func write<Result: Sendable>(_ body: @escaping @Sendable (Transaction) throws -> Result) async throws
        -> Result
    {
        let result = try await store.write(body)
        refresh()
        return result
    }

    private func currentState() throws -> State {
        let generation = try store.generation()
        return try store.read { reader in
            let known = try reader.accounts()
            let ids = known.filter(\.isLoggedIn).map(\.id)
            return State(
                known: known, counts: try reader.counts(in: ids), waiting: try reader.waitingCount(in: ids),
                generation: generation)
        }
    }
}
