import CSQLite
import PosternModel
import PosternPlatform

/// One SQLite connection. It is not thread-safe: `Store` keeps each behind a lock.
final class Database {
    private struct Statement {
        let handle: OpaquePointer
        let tables: TableUse
    }

    /// Long enough to outlast the biggest import in another process. Writers never wait on the main actor.
    private static let busyMilliseconds: Int32 = 600_000
    /// Twice what the log reaches in ordinary use.
    private static let longLogBytes: Int = 8 << 20
    private static let cacheLimit: Int = 128

    let path: String
    private let handle: OpaquePointer
    private var idleStatements: [String: Statement] = [:]
    private let tableUseCollector: TableUseCollector = TableUseCollector()
    private var tableLog: TableLog?

    init(path: String) throws {
        try OlderSQLite.checkVersion()
        DatabaseFiles(path: path).makeSideFilesWritable()
        var handle: OpaquePointer?
        let code = sqlite3_open_v2(path, &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nil)
        guard code == SQLITE_OK, let handle else {
            defer { sqlite3_close(handle) }
            throw Self.error(code, on: handle, path: path)
        }
        self.path = path
        self.handle = handle
        sqlite3_busy_timeout(handle, Self.busyMilliseconds)
        TextFunctions.register(on: handle)
        OlderSQLite.addMissingFunctions(to: handle)
        tableUseCollector.install(on: handle)
    }

    deinit {
        forgetStatements()
        sqlite3_close(handle)
    }

    var lastRowID: Int { Int(sqlite3_last_insert_rowid(handle)) }
    private var totalChanges: Int64 { sqlite3_total_changes64(handle) }

    /// Empties the cache of pages.
    func releaseMemory() { sqlite3_db_release_memory(handle) }

    /// Empties a log that a large change has left long, since each start would read all of it.
    func shortenLog() {
        var log = stat()
        guard stat(path + "-wal", &log) == 0, log.st_size > Self.longLogBytes else { return }
        // If anyone is reading it, this fails at once, and the next write tries again.
        sqlite3_busy_timeout(handle, 0)
        sqlite3_wal_checkpoint_v2(handle, nil, SQLITE_CHECKPOINT_TRUNCATE, nil, nil)
        sqlite3_busy_timeout(handle, Self.busyMilliseconds)
    }

    /// Runs statements that take no values.
    func run(script: String) throws {
        try check(sqlite3_exec(handle, script, nil, nil, nil))
    }

    func run(_ sql: SQL) throws {
        try forEach(sql) { _ in }
    }

    func all<Element>(_ sql: SQL, _ read: (inout Row) throws -> Element) throws -> [Element] {
        var elements: [Element] = []
        try forEach(sql) { elements.append(try read(&$0)) }
        return elements
    }

    /// The ids in one column, counted from 0. There may be very many, so this converts nothing.
    func ids(_ sql: SQL, inColumn column: Int32 = 0) throws -> [ItemID] {
        var ids: [ItemID] = []
        try forEach(sql) { ids.append($0.id(inColumn: column)) }
        return ids
    }

    func first<Element>(_ sql: SQL, _ read: (inout Row) throws -> Element) throws -> Element? {
        try all(sql, read).first
    }

    /// - Parameter source: What follows `FROM`.
    func count(_ source: SQL) throws -> Int { try value("SELECT count(*) FROM \(source)") ?? 0 }

    /// - Parameter source: What follows `FROM`.
    func exists(_ source: SQL) throws -> Bool { try value("SELECT TRUE FROM \(source) LIMIT 1") ?? false }

    /// The first column of the first row.
    func value<Value: FieldConvertible>(_ sql: SQL, as type: Value.Type = Value.self) throws -> Value? {
        try all(sql) { try $0.next(Value?.self) }.first ?? nil
    }

    func forEach(_ sql: SQL, _ body: (inout Row) throws -> Void) throws {
        // A statement leaves the cache while it runs, so `body` may run the same one again.
        let statement = try idleStatements.removeValue(forKey: sql.text) ?? prepare(sql.text)
        let changesBefore = totalChanges
        defer {
            sqlite3_reset(statement.handle)
            sqlite3_clear_bindings(statement.handle)
            tableLog?.add(statement.tables, kinds: sql.kinds, didChangeRows: totalChanges != changesBefore)
            if idleStatements.count >= Self.cacheLimit { forgetStatements() }
            sqlite3_finalize(idleStatements.updateValue(statement, forKey: sql.text)?.handle)
        }
        for (offset, value) in sql.values.enumerated() {
            try check(Self.bind(value, to: statement.handle, at: Int32(offset + 1)))
        }
        while try check(sqlite3_step(statement.handle)) == SQLITE_ROW {
            var row = Row(statement: statement.handle, path: path)
            try body(&row)
        }
    }

    /// Runs `body` in a transaction, which is rolled back if it throws.
    ///
    /// - Parameter writes: Takes the write lock first. Taking it midway could fail at once instead of waiting.
    func transaction<Result>(writes: Bool, _ body: () throws -> Result) throws -> Result {
        try run(writes ? "BEGIN IMMEDIATE" : "BEGIN")
        do {
            let result = try body()
            try run("COMMIT")
            return result
        } catch {
            // SQLite has already rolled back after some errors, such as a full disk.
            if sqlite3_get_autocommit(handle) == 0 { try run("ROLLBACK") }
            throw error
        }
    }

    /// Runs `body`, and returns with its result the tables that it read or changed.
    func logging<Value>(
        _ access: TableLog.Access, _ body: () throws -> Value
    ) rethrows -> (value: Value, tables: Set<String>) {
        tableLog = TableLog(of: access)
        defer { tableLog = nil }
        let value = try body()
        return (value, tableLog?.tables ?? [])
    }

    /// Runs `body`, whose statements fail once `cancellation` is set.
    func interruptible<Result>(by cancellation: Cancellation, _ body: () throws -> Result) throws -> Result {
        if cancellation.isSet { throw CancellationError() }
        sqlite3_progress_handler(
            handle, 1000,
            { pointer in
                pointer.map { Unmanaged<Cancellation>.fromOpaque($0).takeUnretainedValue().isSet } == true ? 1 : 0
            }, Unmanaged.passUnretained(cancellation).toOpaque())
        defer { sqlite3_progress_handler(handle, 0, nil, nil) }
        return try withExtendedLifetime(cancellation, body)
    }

    private func prepare(_ text: String) throws -> Statement {
        var statement: OpaquePointer?
        let tables = try tableUseCollector.collect { try check(sqlite3_prepare_v2(handle, text, -1, &statement, nil)) }
        guard let statement else { throw StoreError.failed(path: path, detail: "an empty statement") }
        return Statement(handle: statement, tables: tables)
    }

    private func forgetStatements() {
        for statement in idleStatements.values { sqlite3_finalize(statement.handle) }
        idleStatements = [:]
    }

    private static func bind(_ value: FieldValue, to statement: OpaquePointer, at index: Int32) -> Int32 {
        switch value {
        case .null:
            return sqlite3_bind_null(statement, index)
        case .integer(let number):
            return sqlite3_bind_int64(statement, index, number)
        case .text(let text):
            // The length is given so that text may hold a NUL.
            return text.withCString { postern_bind_text(statement, index, $0, sqlite3_uint64(text.utf8.count)) }
        }
    }

    @discardableResult
    private func check(_ code: Int32) throws -> Int32 {
        if code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE { return code }
        if code == SQLITE_INTERRUPT { throw CancellationError() }
        throw Self.error(code, on: handle, path: path)
    }

    private static func error(_ code: Int32, on handle: OpaquePointer?, path: String) -> StoreError {
        StoreError(
            sqliteCode: code, systemCode: sqlite3_system_errno(handle),
            message: String(cString: sqlite3_errmsg(handle)),
            path: path)
    }
}
