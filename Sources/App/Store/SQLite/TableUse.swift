import CSQLite

/// The tables that a statement reads and writes, with those of the triggers and cascades that it can set off.
struct TableUse {
    var read: Set<String> = []
    var written: Set<String> = []
}

/// Learns a statement's `TableUse` from SQLite's authorizer, which is asked about each table as SQL is compiled.
final class TableUseCollector {
    /// Nil unless a statement of ours is being compiled. The search index compiles its own while ours run.
    private var use: TableUse?

    /// The connection must be closed before this object is freed.
    func install(on handle: OpaquePointer) {
        sqlite3_set_authorizer(
            handle,
            { context, action, table, _, _, _ in
                if let context, let table {
                    Unmanaged<TableUseCollector>.fromOpaque(context).takeUnretainedValue().note(action, on: table)
                }
                return SQLITE_OK
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    func collect(during compile: () throws -> Void) rethrows -> TableUse {
        use = TableUse()
        defer { use = nil }
        try compile()
        return use ?? TableUse()
    }

    private func note(_ action: Int32, on table: UnsafePointer<CChar>) {
        switch action {
        case SQLITE_READ: use?.read.insert(String(cString: table))
        case SQLITE_INSERT, SQLITE_UPDATE, SQLITE_DELETE: use?.written.insert(String(cString: table))
        default: break
        }
    }
}
