import PosternScheduling
import PosternStore

/// A query that is being observed. It lasts until it is cancelled or released.
@MainActor
public final class QueryObservation {
    /// Reads, hands the value over, and returns what was read. After a failure it returns nil.
    typealias Read = @MainActor () async -> ReadSet?

    /// Nil once it is cancelled.
    private var read: Read?
    private var reads: ReadSet?
    private var task: Task<Void, Never>?

    init(reads: ReadSet?, read: @escaping Read) {
        self.reads = reads
        self.read = read
    }

    var isCancelled: Bool { read == nil }

    /// Returns when the read that is under way, if any, has handed over its value.
    public func waitUntilRead() async { await task?.value }

    /// Interrupts a read that is under way. Nothing is handed over after this.
    public func cancel() {
        read = nil
        task?.cancel()
    }

    func readAgain() {
        guard let read else { return }
        // The read starts at once, so that it overlaps with making the screen that waits for it.
        task = Task.immediate(executorPreference: QueueExecutor.main) { @MainActor [weak self] in
            let reads = await read()
            self?.reads = reads
        }
    }

    /// - Parameter versions: Nil if they could not be read. The query then runs, and reports why.
    func refresh(given versions: TableVersions?) async {
        await waitUntilRead()
        if let reads, let versions, !reads.isStale(given: versions) { return }
        readAgain()
        await waitUntilRead()
    }
}
