import Foundation
import PosternTestSupport
import Testing

struct RepetitionCommandTests {
    private func home(rule: String) async throws -> Home {
        let home = try await Home.registered()
        try await home.succeed("todos", "add", "Rent", "--due", "2099-03-01", "--repeat", rule)
        return home
    }

    private func dates(in home: Home) async throws -> [String?] {
        try await home.json("todos", "--all").map { $0["due"] as? String }
    }

    @Test func `postponing moves one date, editing moves the series, and reopening takes a tick back`() async throws {
        let home = try await home(rule: "monthly")
        try await home.succeed("todos", "postpone", "1", "--to", "2099-03-04")
        try await home.succeed("todos", "done", "1")
        #expect(try await dates(in: home) == ["2099-04-01"])
        #expect(try await home.succeed("todos", "--view", "done", "--count") == "1\n")
        try await home.succeed("todos", "reopen", "1")
        #expect(try await dates(in: home) == ["2099-03-04"])
        try await home.succeed("todos", "edit", "1", "--due", "2099-03-09")
        try await home.succeed("todos", "skip", "1")
        #expect(try await dates(in: home) == ["2099-04-09"])
    }

    @Test func `the end of a series is said, and only one that repeats can be skipped`() async throws {
        let home = try await home(rule: "daily for 1 time")
        try await home.succeed("todos", "add", "Once")
        #expect(try await home.postern("todos", "skip", "2").status == 1)
        #expect(try await home.postern("todos", "done", "1", "2").messages.contains("“Rent” has had its last date"))
        try await home.succeed("todos", "rm", "1", "2")
        #expect(try await dates(in: home).isEmpty)
    }

    @Test func `a daily time keeps to a zone that TZ spells out`() async throws {
        let home = try await Home.registered()
        for arguments in [["add", "Pill", "--due", "2030-03-30 09:00", "--repeat", "daily"], ["done", "1"]] {
            _ = try await home.run("/usr/bin/env", ["TZ=CET-1CEST,M3.5.0,M10.5.0/3", Home.binary, "todos"] + arguments)
        }
        #expect(try await dates(in: home) == ["2030-03-31T07:00:00Z"])
    }
}
