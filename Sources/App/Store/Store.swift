import FoundationEssentials
import PosternModel
import PosternPlatform
import Synchronization

/// Every account's items, in one SQLite database that several processes may use at once.
///
/// Reads are synchronous and never wait for a writer. Writes wait their turn on a queue, in the order in which they
/// were asked for, so a long import elsewhere cannot freeze a screen.
public final class Store: Sendable {
    public let folder: String
    public let path: String

    private let now: @Sendable () -> Date
    private let migrator: Migrator
    private let foreground: SharedDatabase
    private let writer: Worker
    private let background: Worker
    private let sessionAccounts: SessionAccounts = SessionAccounts()

    public convenience init(folder: String, now: @escaping @Sendable () -> Date = { Date() }) throws {
        try self.init(folder: folder, migrations: Schema.migrations, now: now)
    }

    init(folder: String, migrations: [String], now: @escaping @Sendable () -> Date) throws {
        self.folder = folder
        self.now = now
        path = folder + "/postern.db"
        migrator = Migrator(folder: folder, path: path, migrations: migrations)
        foreground = SharedDatabase(open: migrator.open)
        try foreground.use { _ in }
        // FULL makes a commit outlast a power cut, not just a crash.
        // The cache, in KB, fills only in a large import, whose index pages would otherwise be written again and again.
        writer = Worker(
            path: path, setup: "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA cache_size = -100000")
        background = Worker(path: path, setup: "PRAGMA query_only = ON")
    }

    /// Reads from one consistent state. For work whose cost does not grow with the number of items.
    public func read<Result: Sendable>(_ body: (Reader) throws -> Result) throws -> Result {
        try foreground.use { database in
            try database.transaction(writes: false) { try body(Reader(database, sessionAccounts)) }
        }
    }

    /// As `read`, for work that may take long. Cancelling the caller interrupts it.
    public nonisolated(nonsending) func readInBackground<Result: Sendable>(
        _ body: @escaping @Sendable (Reader) throws -> Result
    ) async throws -> Result {
        let cancellation = Cancellation()
        return try await withTaskCancellationHandler {
            try await background.perform { [sessionAccounts] database in
                try database.transaction(writes: false) {
                    try database.interruptible(by: cancellation) { try body(Reader(database, sessionAccounts)) }
                }
            }
        } onCancel: {
            cancellation.set()
        }
    }

    /// Commits all that `body` does, or nothing if it throws. Cancelling the caller does not stop it.
    @discardableResult
    public nonisolated(nonsending) func write<Result: Sendable>(
        _ body: @escaping @Sendable (Transaction) throws -> Result
    ) async throws -> Result {
        try await writer.perform { [folder, now, sessionAccounts, migrator] database in
            defer { database.releaseMemory() }
            let changesBefore = database.totalChanges
            let result = try migrator.transaction(on: database) {
                let transaction = Transaction(database, sessionAccounts, now: now())
                let result = try body(transaction)
                try transaction.updateDerivedData()
                return result
            }
            if database.totalChanges != changesBefore { ChangeWatcher.announce(in: folder) }
            return result
        }
    }

    /// Saves what is being typed. No screen shows it, so none is told.
    public nonisolated(nonsending) func keep(_ draft: Draft) async throws {
        try await writer.perform { [migrator] database in
            try migrator.transaction(on: database) { try draft.write(to: database) }
        }
    }

    /// Reads every page, and fails if one is damaged or if the files cannot be written.
    public func check() async throws {
        let verdict: String? = try await background.perform { try $0.value("PRAGMA integrity_check(1)") }
        guard verdict == "ok" else {
            throw StoreError.damaged(path: path, detail: String(verdict?.split(separator: "\n").last ?? ""))
        }
        for file in [folder, path] where access(file, W_OK) != 0 { throw PrivateFiles.lastError(file) }
        var disk = statvfs()
        if statvfs(folder, &disk) == 0, disk.f_blocks > 0, disk.f_bavail == 0 { throw StoreError.full(path: path) }
    }

    /// Returns once every write asked for so far has ended.
    public func finishWriting() async {
        await writer.finish()
    }

    /// A number that differs from the last one it gave whenever a write has been committed in between.
    public func generation() throws -> Int {
        try foreground.use { try $0.value("PRAGMA data_version") ?? 0 }
    }
}

/// The accounts that are logged in until this process ends, because the person chose not to stay logged in.
final class SessionAccounts: Sendable {
    let ids: Mutex<Set<AccountID>> = Mutex([])
}
