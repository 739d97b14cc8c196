import Dispatch

/// Runs asynchronous work on a serial queue of its own, in place of Swift's shared pool.
///
/// The first job on that pool starts Dispatch's pool monitor, which from then on wakes an idle process every second.
public final class QueueExecutor: TaskExecutor {
    /// For a task on the main actor that only awaits other queues. It comes back from them without waking a thread.
    package static let main: QueueExecutor = QueueExecutor(queue: .main)

    private let queue: DispatchQueue

    public convenience init() {
        self.init(queue: DispatchQueue(label: "postern.work"))
    }

    private init(queue: DispatchQueue) {
        self.queue = queue
    }

    /// Runs `body` off the caller's actor, and with it all that it calls which belongs to no actor.
    public nonisolated(nonsending) func run<Value: Sendable>(
        _ body: @Sendable @concurrent () async throws -> Value
    ) async throws -> Value {
        try await withTaskExecutorPreference(self) { try await body() }
    }

    public func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        queue.async { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
    }

    /// For short pauses, since cancellation is noticed only at their end. `Task.sleep` would use the shared pool.
    public func sleep(for duration: Duration) async throws {
        await withCheckedContinuation { continuation in
            queue.asyncAfter(deadline: .now() + duration / .seconds(1)) { continuation.resume() }
        }
        try Task.checkCancellation()
    }
}
