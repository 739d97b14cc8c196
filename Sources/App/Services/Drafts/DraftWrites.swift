import PosternScheduling

/// The writes of drafts that no screen waits for, so that Postern can wait for them before it ends.
@MainActor
final class DraftWrites {
    private var all: Task<Void, Never>?

    @discardableResult
    func start(_ work: @escaping @MainActor () async throws -> Void) -> Task<Void, any Error> {
        let task = Task.queuedThrowing(work)
        all = Task.queued { [earlier = all] in
            await earlier?.value
            _ = await task.result
        }
        return task
    }

    /// Returns once all that were started so far have ended.
    func finish() async { await all?.value }
}
