import Foundation
import PosternTestSupport
import Testing

struct BackupCommandTests {
    @discardableResult
    private func importPost(_ keys: String, into home: Home) async throws -> String {
        try await home.succeed("import", "-", input: #"{"posts": [{"uuid": "p", \#(keys)}]}"#)
    }

    private func list(_ key: String, in backup: String) throws -> [[String: Any]] {
        let object = try JSONSerialization.jsonObject(with: Data(backup.utf8)) as? [String: Any]
        return try #require(object?[key] as? [[String: Any]])
    }

    @Test func `reading and starring a post neither block a newer edit nor are undone by it`() async throws {
        let home = try await Home.registered()
        try await importPost(#""title": "Rye", "body": "Slow", "modified": "2020-01-01""#, into: home)
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch()
            try await tmux.press("Enter", "s")
            try await tmux.wait { _ in try await home.sql("SELECT starred, unread FROM posts") == "1|0" }
        }
        let report = try await importPost(#""title": "Spelt", "modified": "2020-01-02""#, into: home)
        #expect(report == "Added 0; updated 1 post; skipped 0.\n")
        #expect(try await home.sql("SELECT title, starred, unread FROM posts") == "Spelt|1|0")
    }

    @Test func `marks come from a file that is no newer`() async throws {
        let home = try await Home.registered()
        try await importPost(#""title": "Rye", "modified": "2020-01-02""#, into: home)
        let marked = #""title": "Old", "modified": "2020-01-01", "starred": true, "unread": false"#
        #expect(try await importPost(marked, into: home) == "Added 0; updated 1 post; skipped 0.\n")
        #expect(try await importPost(marked, into: home) == "Added 0; updated 0; skipped 1 post.\n")
        #expect(try await home.sql("SELECT title, starred, unread FROM posts") == "Rye|1|0")
    }

    @Test func `an edit made after the clock was set back outlasts an earlier backup`() async throws {
        let home = try await Home.registered()
        try await home.succeed("posts", "add", "--title", "Earlier")
        // This is how the first edit looks once the clock has gone back an hour.
        try await home.sql("UPDATE posts SET modified = modified + 3600")
        let backup = try await home.succeed("export")
        try await home.succeed("posts", "edit", "1", "--title", "Later")
        try await home.succeed("import", "-", input: backup)
        #expect(try await home.json("posts").map { $0["title"] as? String } == ["Later"])
    }

    @Test func `a backup carries the trash and the history, and is narrowed as the items are`() async throws {
        let home = try await Home.registered()
        try await home.succeed("posts", "add", "--title", "Rye")
        try await home.succeed("posts", "edit", "1", "--title", "Spelt")
        try await home.succeed("posts", "rm", "1")
        let backup = try await home.succeed("export")
        #expect(try list("posts", in: backup).isEmpty)
        #expect(try list("trash", in: backup).map { $0["title"] as? String } == ["Spelt"])
        #expect(try list("history", in: backup).map { $0["title"] as? String } == ["Spelt", "Rye"])
        #expect(try await home.succeed("export", "--only", "posts") == backup)
        #expect(try await !home.succeed("export", "--only", "todos").contains("Spelt"))

        let other = try await Home.registered()
        let outcome = try await other.postern("import", "-", input: backup)
        #expect(outcome.messages.contains("Added 1 item to the trash."))
        #expect(try await other.succeed("export") == backup)

        try await home.succeed(
            "register", "--user", "kim", "--email", "k@example.org", "--password-stdin", input: "long enough")
        #expect(try await !home.succeed("export", "--account", "kim").contains("Spelt"))
        try await home.succeed("logout", "--account", "sam")
        #expect(try await !home.succeed("export").contains("Spelt"))
    }
}
