import Foundation
import Testing

/// `Databases` holds a database of each version of the format, beside what Postern printed from it at the time.
/// `make fixture` writes the pair for the present version. One that has been released is never written again.
struct FormatTests {
    static let folder: String = (#filePath as NSString).deletingLastPathComponent + "/Databases"
    private static let commands: [String] = [
        "accounts --json", "export", "conflicts --all --json", "posts --search creme --json",
        "todos --search rent --json",
    ]

    private static func names() throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: folder).filter { $0.hasSuffix(".db") }
    }

    private func readings(of home: Home) async throws -> [String: Any] {
        var readings: [String: Any] = [:]
        for command in Self.commands {
            let outcome = try await home.run(Home.binary, command.split(separator: " ").map(String.init))
            try #require(outcome.status == 0, "\(outcome.messages)")
            readings[command] = try JSONSerialization.jsonObject(with: Data(outcome.output.utf8))
        }
        return readings
    }

    /// A later version may print more keys, but nothing less and nothing else.
    private func expect(_ new: Any?, holds old: Any, at place: String) {
        if let old = old as? [String: Any] {
            for (key, value) in old { expect((new as? [String: Any])?[key], holds: value, at: "\(place) / \(key)") }
        } else if let old = old as? [Any], let new = new as? [Any], new.count == old.count {
            for (new, old) in zip(new, old) { expect(new, holds: old, at: place) }
        } else {
            #expect(new.map { "\($0)" } == "\(old)", "\(place)")
        }
    }

    @Test(arguments: try names())
    func `a database of any version opens whole`(name: String) async throws {
        let (home, path) = (try Home(), "\(Self.folder)/\(name)")
        try FileManager.default.createDirectory(atPath: home.dataFolder, withIntermediateDirectories: false)
        try FileManager.default.copyItem(atPath: path, toPath: home.database)
        let printed = try Data(contentsOf: URL(fileURLWithPath: path.dropLast(2) + "json"))
        expect(try await readings(of: home), holds: try JSONSerialization.jsonObject(with: printed), at: name)

        let schema = "SELECT sql FROM sqlite_schema ORDER BY name"
        let isLikeNew = try await home.sql(schema) == Home.registered().sql(schema)
        #expect(
            isLikeNew, "A migration was edited. Add another instead or, if it was never released, run make fixture.")
        try await home.succeed("login", "--user", "sam", "--password-stdin", input: "correct horse\n")
        // Logged out, the server is left alone by the screen.
        try await home.sql("UPDATE accounts SET loggedIn = (kind = 'local')")
        try await Tmux.session(in: home) { try await $0.launch(showing: "Half a thought") }
    }

    @Test func `an upgrade from format 1 counts what is there for the sidebar`() async throws {
        let home = try Home()
        try FileManager.default.createDirectory(atPath: home.dataFolder, withIntermediateDirectories: false)
        try FileManager.default.copyItem(atPath: Self.folder + "/1.db", toPath: home.database)
        try await home.sql("UPDATE todos SET tags = 'a' || char(10) || 'b' WHERE id IN (1, 2)")
        try await home.succeed("accounts")
        let tallies = try await home.sql("SELECT subject, name, total, open FROM tallies")
        #expect(tallies == "list|Home|1|1\nstarred||1|0\ntag|a|2|1\ntag|b|2|1")
    }

    @Test func `the present version is among them`() async throws {
        let version = try await Home.registered().sql("PRAGMA user_version")
        #expect(try Self.names().contains("\(version).db"), "Run make fixture.")
    }

    @Test(.enabled(if: ProcessInfo.processInfo.environment["POSTERN_WRITE_FIXTURE"] != nil))
    func `the present version is written anew, with every table filled`() async throws {
        let home = try await Home.filled()
        let tables = "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND name NOT LIKE 'sqlite%'"
        for table in try await home.sql(tables).split(separator: "\n") {
            try #require(try await home.sql("SELECT count(*) FROM \(table)") != "0", "\(table) is empty")
        }
        let stem = "\(Self.folder)/\(try await home.sql("PRAGMA user_version"))"
        try JSONSerialization.data(
            withJSONObject: try await readings(of: home), options: [.prettyPrinted, .sortedKeys]
        )
        .write(to: URL(fileURLWithPath: stem + ".json"))
        unlink(stem + ".db")
        try await home.sql(".backup '\(stem).db'")
    }
}
