import Foundation
import Testing

struct TrashCommandTests {
    @Test func `what is deleted is listed with its reason, and comes back whole under its id`() async throws {
        let home = try await Home.registered()
        try await home.succeed("todos", "add", "Move", "--due", "2099-03-01", "--tag", "big", "--notes", "Ask Jo")
        try await home.succeed("todos", "add", "Pack", "--parent", "1")
        try await home.succeed("posts", "add", "--title", "A walk", "--body-file", "-", input: "Up the hill")
        // Restoring is a change, and so has a time of its own.
        func fields() async throws -> [[String: String]] {
            try await home.json("todos").map { $0.filter { $0.key != "modified" }.mapValues { "\($0)" } }
        }
        let before = try await fields()
        try await home.succeed("todos", "rm", "1")
        try await home.succeed("posts", "rm", "1")

        let entries = try await home.json("trash")
        #expect(entries.map { $0["kind"] as? String } == ["post", "todo", "todo"])
        #expect(Set(entries.map { $0["title"] as? String }) == ["A walk", "Move", "Pack"])
        #expect(entries.allSatisfy { $0["reason"] as? String == "deleted" && $0["removed"] is String })

        try await home.succeed("todos", "restore", "1")
        #expect(try await fields() == before)
        try await home.succeed("posts", "restore", try #require(entries[0]["uuid"] as? String))
        #expect(try await home.json("posts").first?["body"] as? String == "Up the hill")
        #expect(try await home.succeed("trash", "--json") == "[]\n")
    }

    @Test func `one wrong id restores nothing, and emptying needs consent`() async throws {
        let home = try await Home.registered()
        for title in ["One", "Two"] { try await home.succeed("todos", "add", title) }
        for id in ["1", "2"] { try await home.succeed("todos", "rm", id) }
        let wrong = try await home.postern("todos", "restore", "1", "9")
        #expect(wrong.status == 1 && wrong.messages.contains("no to-do 9 in the trash"))
        #expect(try await home.postern("trash", "empty").messages.contains("Add --yes"))
        #expect(try await home.json("trash").count == 2)

        try await home.succeed("todos", "restore", "2")
        try await home.succeed("trash", "empty", "--yes")
        #expect(try await home.json("trash").isEmpty)
        #expect(try await home.sql("SELECT title FROM todos") == "Two")
    }

    @Test func `each version is listed, and restoring one is a new version`() async throws {
        let home = try await Home.registered()
        try await home.succeed("posts", "add", "--title", "Rye", "--body-file", "-", input: "one")
        try await home.succeed("posts", "edit", "1", "--body-file", "-", input: "one two")
        try await home.succeed("posts", "edit", "1", "--title", "Rye bread")
        try await home.succeed("posts", "restore", "1", "--version", "1")
        let versions = try await home.json("posts", "history", "1")
        #expect(versions.map { $0["version"] as? Int } == [4, 3, 2, 1])
        #expect(versions.map { $0["title"] as? String } == ["Rye", "Rye bread", "Rye", "Rye"])
        #expect(versions.map { $0["body"] as? String } == ["one", "one two", "one two", "one"])
        #expect(try await home.postern("posts", "restore", "1", "--version", "7").messages.contains("no version 7"))
        #expect(try await home.succeed("--version").hasPrefix("postern "))
    }

    @Test func `the trash and the history are hidden while their account is logged out`() async throws {
        let home = try await Home.registered()
        try await home.succeed("posts", "add", "--title", "Secret", "--body-file", "-", input: "one")
        try await home.succeed("posts", "rm", "1")
        try await home.succeed("logout")
        try await home.succeed(
            "register", "--user", "jo", "--email", "jo@example.org", "--password-stdin", input: "battery staple\n")
        #expect(try await home.json("trash").isEmpty)
        for command in [["posts", "history", "1"], ["posts", "restore", "1"]] {
            let outcome = try await home.run(Home.binary, command)
            #expect(outcome.status == 1 && !(outcome.output + outcome.messages).contains("Secret"))
        }
        try await home.succeed("trash", "empty", "--yes")
        try await home.succeed("login", "--user", "sam", "--password-stdin", input: "correct horse\n")
        #expect(try await home.json("trash").map { $0["title"] as? String } == ["Secret"])
    }

    @Test func `what format 1 deleted long ago is in the trash, until its own 90 days are over`() async throws {
        let home = try Home()
        try FileManager.default.createDirectory(atPath: home.dataFolder, withIntermediateDirectories: false)
        try FileManager.default.copyItem(atPath: FormatTests.folder + "/1.db", toPath: home.database)
        try await home.sql("UPDATE todos SET deleted = 1, modified = 1000000000 WHERE id IN (1, 2)")
        #expect(try await home.json("trash").map { $0["removed"] as? String }.first == "2001-09-09T01:46:40Z")

        try await home.sql("UPDATE trash SET keptUntil = keptUntil - 90 * 86400 WHERE item = 2")
        #expect(try await home.json("trash").map { $0["title"] as? String } == ["Pay rent"])
        try await home.succeed("todos", "restore", "1")
        #expect(try await home.json("todos", "--search", "transfer").first?["due"] as? String == "2027-03-01")
    }

    @Test(.timeLimit(.minutes(5)))
    func `undoing a new post keeps what a command has since written in it`() async throws {
        let home = try await Home.with()
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch()
            try await tmux.type("nFirst thought")
            try await tmux.press("C-s")
            try await tmux.wait(for: "Saved.")
            try await home.succeed("posts", "edit", "4", "--title", "Second thought")
            try await tmux.wait(for: "Second thought")
            try await tmux.press("u")
            try await tmux.wait(for: "Kept as it is")
        }
        #expect(
            try await home.json("posts", "--search", "thought").map { $0["title"] as? String } == ["Second thought"])
    }
}
