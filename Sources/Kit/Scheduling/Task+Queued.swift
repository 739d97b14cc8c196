// Whatever a task awaits, even a continuation, resumes on the shared pool before it returns to the main actor.

extension Task where Failure == Never {
    /// Starts work on the main actor, as `Task { }` does there, but keeps what it awaits on a ``QueueExecutor``.
    @MainActor @discardableResult
    public static func queued(_ body: @escaping @MainActor () async -> Success) -> Task {
        Task { await withTaskExecutorPreference(QueueExecutor()) { await body() } }
    }
}

extension Task where Failure == any Error {
    /// As `queued`, for work that may fail.
    @MainActor
    public static func queuedThrowing(_ body: @escaping @MainActor () async throws -> Success) -> Task {
        Task { try await withTaskExecutorPreference(QueueExecutor()) { try await body() } }
    }
}
