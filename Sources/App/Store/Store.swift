import FoundationEssentials
import PosternModel
import PosternPlatform

/// Every account's items, in one SQLite database that several processes may use at once.
///
/// Reads never wait for a writer. Writes wait their turn on a queue, in the order in which they were asked for, so a
/// long import elsewhere cannot freeze a screen.
public final class Store: Sendable {
    public let folder: String
    public let path: String

    private let now: @Sendable () -> Date
    private let migrator: Migrator
    private let foreground: SharedDatabase
    private let writer: Worker
    private let background: Worker
    /// Observed queries have a connection to themselves, so that they never wait behind a search or an export.
    private let observer: Worker
    private let sessionLogins: SessionLogins = SessionLogins()

    /// - Parameter upgrade: What a database of format 1 needs beyond SQL.
    public convenience init(
        folder: String, upgrade: TodoUpgrade? = nil, now: @escaping @Sendable () -> Date = { Date() }
    ) throws {
        try self.init(folder: folder, migrations: Schema.migrations, upgrade: upgrade, now: now)
    }

    init(folder: String, migrations: [Migration], upgrade: TodoUpgrade? = nil, now: @escaping @Sendable () -> Date)
        throws
    {
        self.folder = folder
        self.now = now
        path = folder + "/postern.db"
        migrator = Migrator(folder: folder, path: path, migrations: migrations, upgrade: upgrade)
        foreground = SharedDatabase(open: migrator.open)
        try foreground.use { _ in }
        // FULL makes a commit outlast a power cut, not just a crash.
        // The cache, in KB, fills only in a large change, whose index pages would otherwise be written again and again.
        // Each statement with a trigger keeps the pages that it changes, and would write them to a temporary file.
        writer = Worker(
            path: path,
            setup: """
                PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA cache_size = -32000;
                PRAGMA temp_store = MEMORY
                """)
        background = Worker(path: path, setup: "PRAGMA query_only = ON")
        observer = Worker(path: path, setup: "PRAGMA query_only = ON")
    }

    /// Reads from one consistent state. For work whose cost does not grow with the number of items.
    public func read<Value: Sendable>(_ body: (Reader) throws -> Value) throws -> Value {
        try foreground.use { database in
            try database.transaction(writes: false) { try body(reader(on: database)) }
        }
    }

    /// As `read`, for work that may take long. Cancelling the caller interrupts it.
    public nonisolated(nonsending) func readInBackground<Value: Sendable>(
        _ body: @escaping @Sendable (Reader) throws -> Value
    ) async throws -> Value {
        try await background.read { try body(self.reader(on: $0)) }
    }

    /// Gets ready for `readTracked` on another thread, while the caller makes its first screen.
    public func prepareToTrack() { observer.prepare() }

    /// Reads in the background, and also returns what was read, which tells when the value is out of date.
    /// Cancelling the caller interrupts it.
    public nonisolated(nonsending) func readTracked<Value: Sendable>(
        _ body: @escaping @Sendable (Reader) throws -> Value
    ) async throws -> (value: Value, reads: ReadSet) {
        try await observer.read { try Self.track(body, with: self.reader(on: $0)) }
    }

    /// As `readTracked`, on the caller's thread. For work whose cost does not grow with the number of items.
    public func readTrackedNow<Value: Sendable>(
        _ body: (Reader) throws -> Value
    ) throws -> (value: Value, reads: ReadSet) {
        try read { try Self.track(body, with: $0) }
    }

    /// The versions as they are after every `readTracked` that was asked for earlier.
    public nonisolated(nonsending) func tableVersions() async throws -> TableVersions {
        try await observer.read { try TableVersions(in: $0) }
    }

    /// Commits all that `body` does, or nothing if it throws. Cancelling the caller does not stop it.
    @discardableResult
    public nonisolated(nonsending) func write<Value: Sendable>(
        _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        try await writer.perform { [self] database in
            defer { database.releaseMemory() }
            let (value, changedTables) = try commit(body, on: database)
            database.shortenLog()
            if !changedTables.isEmpty { ChangeWatcher.announce(in: folder) }
            return value
        }
    }

    /// Saves what is being typed. No other screen shows it, so watchers are not told.
    public nonisolated(nonsending) func keep(_ draft: Draft) async throws {
        try await writer.perform { [self] database in
            _ = try commit({ try $0.drafts.keep(draft) }, on: database)
        }
    }

    /// Adds to a draft that has been kept, at a cost that does not grow with its length.
    public nonisolated(nonsending) func keep(_ changes: [DraftChange], toDraft id: String) async throws {
        try await writer.perform { [self] database in
            _ = try commit({ try $0.drafts.keep(changes, toDraft: id) }, on: database)
        }
    }

    /// Reads every page, and fails if one is damaged or if the files cannot be written.
    public func check() async throws {
        let verdict: String? = try await background.perform { try $0.value("PRAGMA integrity_check(1)") }
        guard verdict == "ok" else {
            throw StoreError.damaged(path: path, detail: String(verdict?.split(separator: "\n").last ?? ""))
        }
        let files = DatabaseFiles(path: path)
        if let refusal = try files.refusal() ?? files.refusalOfLocks() { throw refusal }
        var disk = statvfs()
        if statvfs(folder, &disk) == 0, disk.f_blocks > 0, disk.f_bavail == 0 { throw StoreError.full(path: path) }
    }

    /// Returns once every write asked for so far has ended.
    public func finishWriting() async {
        await writer.finish()
    }

    private func reader(on database: Database) -> Reader {
        Reader(database: database, sessionLogins: sessionLogins)
    }

    private static func track<Value>(
        _ body: (Reader) throws -> Value, with reader: Reader
    ) throws -> (value: Value, reads: ReadSet) {
        let versions = try TableVersions(in: reader.database)
        let (value, tables) = try reader.database.logging(.reads) { try body(reader) }
        return (value, ReadSet(tables: tables, versions: versions))
    }

    private func commit<Value>(
        _ body: (Transaction) throws -> Value, on database: Database
    ) throws -> (value: Value, changedTables: Set<String>) {
        // The transaction changes a copy of the session's logins, so that they roll back with everything else.
        let loginsBefore = sessionLogins.accounts
        let logins = SessionLogins(loginsBefore)
        do {
            return try migrator.transaction(on: database) {
                let transaction = Transaction(reader: Reader(database: database, sessionLogins: logins), now: now())
                let (value, tables) = try database.logging(.changes) {
                    let value = try body(transaction)
                    try transaction.updateDerivedData()
                    return value
                }
                try TableVersions.increment(tables, in: database)
                // This comes before the commit, so that a query which sees the new versions also sees the new logins.
                sessionLogins.accounts = logins.accounts
                return (value, tables)
            }
        } catch {
            sessionLogins.accounts = loginsBefore
            throw error
        }
    }
}
