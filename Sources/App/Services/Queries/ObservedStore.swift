import PosternBindings
import PosternScheduling
import PosternStore

/// The store, together with the queries that are being observed on it.
@MainActor
final class ObservedStore {
    private struct Entry {
        weak var observation: QueryObservation?
    }

    nonisolated let base: Store

    private var entries: [Entry] = []
    private var watcher: ChangeWatcher?
    /// The last refresh that was asked for.
    private var lastRefresh: Task<Void, Never>?
    /// Whether that one has yet to look at the store, so that it will also see a commit made now.
    private var isRefreshWaiting: Bool = false

    init(_ base: Store) {
        self.base = base
    }

    nonisolated func query<Value>(_ read: @escaping @Sendable (Reader) throws -> Value) -> Query<Value> {
        Query(store: self, read: read)
    }

    /// Refreshes from now on whenever any process commits.
    func startWatching() throws {
        base.prepareToTrack()
        watcher = try ChangeWatcher(store: base) { [weak self] in self?.scheduleRefresh() }
    }

    /// Commits a change, and returns when every observed query shows it.
    @discardableResult
    func write<Value: Sendable>(_ body: @escaping @Sendable (Transaction) throws -> Value) async throws -> Value {
        let value = try await base.write(body)
        await refresh()
        return value
    }

    /// Returns when every observed query shows all that has been committed so far.
    func refresh() async {
        guard !entries.isEmpty else { return }
        await scheduleRefresh().value
    }

    func addObservation(reads: ReadSet?, read: @escaping QueryObservation.Read) -> QueryObservation {
        let observation = QueryObservation(reads: reads, read: read)
        entries.removeAll { $0.observation?.isCancelled != false }
        entries.append(Entry(observation: observation))
        return observation
    }

    /// Calls `handler` once, when a table that `probe` reads has changed. It is for a list, which reads its own rows.
    func observeNextChange(to probe: (Reader) throws -> Void, handler: @escaping @MainActor () -> Void) -> Subscription
    {
        // If the probe fails, so does the list, which shows why. It is then told of any change at all.
        let reads = try? base.readTrackedNow(probe).reads
        let observation = addObservation(reads: reads) {
            handler()
            return nil
        }
        return Subscription(onCancel: observation.cancel)
    }

    /// One refresh runs at a time, and all the commits made meanwhile share the next.
    @discardableResult
    private func scheduleRefresh() -> Task<Void, Never> {
        if isRefreshWaiting, let lastRefresh { return lastRefresh }
        isRefreshWaiting = true
        let task = Task.queued { [self, previous = lastRefresh] in
            await previous?.value
            isRefreshWaiting = false
            let versions = try? await base.tableVersions()
            for entry in entries { await entry.observation?.refresh(given: versions) }
        }
        lastRefresh = task
        return task
    }
}
