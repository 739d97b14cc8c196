/// For each table, how many commits have changed it. The counters are in the database, so all processes share them.
public struct TableVersions: Hashable, Sendable {
    private let counters: [String: Int]

    init(in database: Database) throws {
        let pairs = try database.all("SELECT name, version FROM tableVersions") {
            (try $0.next(String.self), try $0.next(Int.self))
        }
        counters = Dictionary(pairs) { first, _ in first }
    }

    subscript(table: String) -> Int { counters[table] ?? 0 }

    static func increment(_ tables: Set<String>, in database: Database) throws {
        for table in tables {
            try database.run(
                "INSERT INTO tableVersions VALUES (\(table), 1) ON CONFLICT DO UPDATE SET version = version + 1")
        }
    }
}
