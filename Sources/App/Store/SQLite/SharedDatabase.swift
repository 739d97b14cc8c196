import Synchronization

/// A connection that any thread may use, one at a time. It is opened at first use.
///
/// Safe to share: `database` is touched only inside `use`, under `lock`, and only a Sendable result comes out.
final class SharedDatabase: @unchecked Sendable {
    private let lock: Mutex<Void> = Mutex(())
    private let open: @Sendable () throws -> Database
    private var database: Database?

    init(open: @escaping @Sendable () throws -> Database) {
        self.open = open
    }

    func use<Result: Sendable>(_ body: (Database) throws -> Result) throws -> Result {
        try lock.withLock { _ in
            let database = try self.database ?? open()
            self.database = database
            do {
                return try body(database)
            } catch StoreError.notWritable(let path, let detail) {
                // SQLite opens a file that it may not write for reading only, and would never look again.
                self.database = nil
                throw StoreError.notWritable(path: path, detail: detail)
            }
        }
    }
}
