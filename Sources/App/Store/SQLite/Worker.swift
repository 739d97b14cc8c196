import Dispatch

/// A connection with a serial queue of its own, for work that may block.
final class Worker: Sendable {
    private let queue: DispatchQueue = DispatchQueue(label: "postern.store")
    private let database: SharedDatabase

    init(path: String, setup: String) {
        database = SharedDatabase {
            let database = try Database(path: path)
            try database.run(script: setup)
            return database
        }
    }

    /// Opens the connection and reads the schema now, rather than with the first work. That work reports any failure.
    func prepare() {
        queue.async { _ = try? self.database.use { try $0.exists("accounts") } }
    }

    /// Joins the queue before it leaves the caller's actor, so work from one actor runs in the order it was asked for.
    nonisolated(nonsending) func perform<Value: Sendable>(
        _ body: @escaping @Sendable (Database) throws -> Value
    ) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            queue.async { continuation.resume(with: Result { try self.database.use(body) }) }
        }
    }

    /// Reads from one consistent state. Cancelling the caller interrupts it.
    nonisolated(nonsending) func read<Value: Sendable>(
        _ body: @escaping @Sendable (Database) throws -> Value
    ) async throws -> Value {
        let cancellation = Cancellation()
        return try await withTaskCancellationHandler {
            try await perform { database in
                try database.transaction(writes: false) {
                    try database.interruptible(by: cancellation) { try body(database) }
                }
            }
        } onCancel: {
            cancellation.set()
        }
    }

    func finish() async {
        await withCheckedContinuation { continuation in queue.async { continuation.resume() } }
    }
}
