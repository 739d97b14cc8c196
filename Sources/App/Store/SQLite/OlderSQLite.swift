import CSQLite
import PosternModel

/// What Postern does about the age of the system's SQLite.
enum OlderSQLite {
    /// The first with strict tables, and the one in Ubuntu 22.04.
    private static let oldest: (number: Int32, name: String) = (3_037_000, "3.37")
    private static let firstWithUnixEpoch: Int32 = 3_038_000

    static func checkVersion() throws(StoreError) {
        guard sqlite3_libversion_number() < oldest.number else { return }
        throw .oldLibrary(found: String(cString: sqlite3_libversion()), needed: oldest.name)
    }

    /// Supplies `unixepoch(text)`, which a released table names, for the days and times that Postern stores.
    static func addMissingFunctions(to handle: OpaquePointer) {
        guard sqlite3_libversion_number() < firstWithUnixEpoch else { return }
        sqlite3_create_function(
            handle, "unixepoch", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS, nil,
            { context, _, values in
                guard let text = sqlite3_value_text(values?[0]), let when = When(iso: String(cString: text)) else {
                    return sqlite3_result_null(context)
                }
                sqlite3_result_int64(context, Int64(when.date(in: .utc).wholeSeconds))
            }, nil, nil)
    }
}
