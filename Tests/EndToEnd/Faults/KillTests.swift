import Foundation
import PosternTestSupport
import Testing

/// Kills the real binary between two of its writes, chosen by a seed. `make test-kills` does so 300 times.
struct KillTests {
    private static let kills: Int = (ProcessInfo.processInfo.environment["POSTERN_KILLS"].flatMap { Int($0) } ?? 24) / 6

    /// Runs a command until it has been killed often enough, with a run now and then that gets to its end.
    ///
    /// - Parameters:
    ///   - prepare: Gives the arguments of a round.
    ///   - verify: Gets the round, and whether the command reported success.
    private func kill(
        in home: Home, prepare: (Int) async throws -> [String], verify: (Int, Bool) async throws -> Void
    ) async throws {
        let faults = try await home.faults() + ["FAULT_STEPS=steps"]
        var random = SeededGenerator(seed: Self.kills)
        var (round, kills, steps) = (0, 0, 0)
        while kills < Self.kills {
            round += 1
            let step = round % 8 == 1 ? 0 : Int.random(in: 1...steps, using: &random)
            let outcome = try await home.postern(behind: faults + ["FAULT_KILL_AT=\(step)"], prepare(round))
            if outcome.status == 128 + SIGKILL {
                kills += 1
            } else {
                try #require(outcome.status == 0, "\(outcome.messages)")
                steps = try #require(Int(String(contentsOfFile: home.folder.path + "/steps", encoding: .utf8)))
                try #require(steps > 0)
            }
            // Postern is the first to meet what was left, as it would be.
            try await verify(round, outcome.status == 0)
            #expect(try await home.sql("PRAGMA integrity_check; PRAGMA foreign_key_check") == "ok")
        }
    }

    @Test func `an edit is whole or absent, with its outbox row and its words in the index`() async throws {
        let home = try Home()
        let server = try await home.connect()
        try await kill(in: home) { round in
            try await home.succeed("sync")
            return ["todos", "edit", "1", "--title", "round\(round)x", "--notes", "round\(round)x"]
        } verify: { round, wasAcknowledged in
            let todo = try #require(try await home.json("todos").first)
            let isThere = todo["title"] as? String == "round\(round)x"
            #expect(isThere || !wasAcknowledged)
            #expect((todo["notes"] as? String == "round\(round)x") == isThere && todo["pending"] as? Bool == isThere)
            #expect(try await home.json("todos", "--search", "round\(round)x").count == (isThere ? 1 : 0))
        }
        withExtendedLifetime(server) {}
    }

    @Test func `an import is whole or absent`() async throws {
        let home = try await Home.registered()
        var count = 0
        try await kill(in: home) { round in
            try home.folder.write("todo.txt", (1...50).map { "Task \($0) of round \(round)\n" }.joined().utf8)
            return ["import", "todo.txt"]
        } verify: { _, wasAcknowledged in
            let added = try await home.succeed("todos").count { $0 == "\n" } - count
            #expect(added == 50 || added == 0 && !wasAcknowledged)
            count += added
            #expect(try await home.sql("SELECT sum(todos) FROM counters") == "\(count)")
        }
    }

    @Test func `a sync loses and doubles nothing on either side`() async throws {
        let home = try Home()
        let server = try await home.connect()
        var expected = ["Sweep"]
        try await kill(in: home) { round in
            expected = ["Edit \(round)"] + expected.dropFirst() + ["Mine \(round)", "Theirs \(round)"]
            try await home.succeed("todos", "edit", "1", "--title", "Edit \(round)")
            try await home.succeed("todos", "add", "Mine \(round)")
            server.edit { $0["todos"]?.append(["id": .integer(round * 100), "title": .string("Theirs \(round)")]) }
            return ["sync"]
        } verify: { _, _ in
            _ = try await home.postern("sync")
            // A REST server cannot say whether a creation arrived, so the person is asked. Here they give theirs up.
            let there = server.rows(of: "todos").compactMap { $0["title"]?.text }
            for entry in try await home.json("conflicts", "--all") {
                #expect(entry["state"] as? String == "uncertain")
                expected.removeAll { $0 == entry["title"] as? String && !there.contains($0) }
                try await home.succeed("todos", "rm", "\(entry["id"] as? Int ?? 0)")
            }
            #expect(there.sorted() == expected.sorted())
            #expect(try await home.json("todos").compactMap { $0["title"] as? String }.sorted() == expected.sorted())
        }
    }

    @Test func `a fetch of feeds loses and doubles no article, and keeps the marks`() async throws {
        let home = try Home()
        let server = try FeedServer(["/a": .rss("A", titled: "Read"), "/b": .rss("B", titled: "Unread")])
        for path in ["/a", "/b"] { try await home.succeed("feeds", "add", server.url + path) }
        try await home.succeed("posts", "read", "1")
        var expected = ["Read", "Unread"]
        try await kill(in: home) { round in
            for name in ["a", "b"] {
                server.serve(.rss(name, titled: "\(name) \(round)", headers: ["ETag": "\"\(round)\""]), at: "/" + name)
                expected.append("\(name) \(round)")
            }
            return ["sync"]
        } verify: { _, _ in
            try await home.succeed("sync")
            #expect(try await home.json("posts").compactMap { $0["title"] as? String }.sorted() == expected.sorted())
            #expect(try await home.sql("SELECT sum(unread) FROM counters") == "\(expected.count - 1)")
        }
    }

    @Test func `an upgrade from format 1 that was cut short loses nothing`() async throws {
        let home = try Home()
        var whole: String?
        try await kill(in: home) { _ in
            try? FileManager.default.removeItem(atPath: home.dataFolder)
            try FileManager.default.createDirectory(atPath: home.dataFolder, withIntermediateDirectories: false)
            try FileManager.default.copyItem(atPath: FormatTests.folder + "/1.db", toPath: home.database)
            return ["accounts"]
        } verify: { _, _ in
            // The first round is not killed. The trash is left out, since it is dated by the upgrade.
            var readings = ""
            for command in ["accounts", "posts", "todos", "conflicts"] {
                readings += try await home.succeed(command, "--json")
            }
            whole = whole ?? readings
            #expect(readings == whole)
            let copy = try await home.run(
                "sqlite3", [home.database + ".version-1", "PRAGMA user_version; PRAGMA quick_check"])
            #expect(copy.output == "1\nok\n")
        }
    }

    @Test func `a migration that was cut short is made again`() async throws {
        let home = try await Home.registered()
        let schema = try await home.sql("SELECT sql FROM sqlite_schema")
        try await kill(in: home) { _ in
            try FileManager.default.removeItem(atPath: home.dataFolder)
            return ["accounts"]
        } verify: { _, _ in
            try await home.succeed("accounts")
            #expect(try await home.sql("SELECT sql FROM sqlite_schema") == schema)
        }
    }
}
