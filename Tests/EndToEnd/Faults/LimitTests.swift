import Foundation
import PosternTestSupport
import Testing

/// Every command here runs under a memory cap.
@Suite(.serialized) struct LimitTests {
    struct Excess: CustomTestStringConvertible {
        /// A shell command that prints the input.
        let source: String
        let command: String
        let testDescription: String

        init(_ source: String, into command: String = "import -", says message: String) {
            (self.source, self.command, testDescription) = (source, command, message)
        }
    }

    private static let letters: String = #"head -c 70000000 /dev/zero | tr '\0' a"#
    private static let excesses: [Excess] = [
        Excess(letters, into: "posts add --title T --body-file -", says: "which is 64 MB"),
        Excess(letters, says: "line 1: one item is larger than 64 MB"),
        Excess(#"printf '[{"title": "'; \#(letters); echo '"}]'"#, says: "larger than 64 MB or"),
        Excess(#"printf '[{"title": "a", "x": ['; yes 0, | head -n 1100000; echo '0]}]'"#, says: "1000000 values"),
        Excess(#"printf '[{"title": "a", "x": '; yes [ | head -n 100000"#, says: "deeper than 200"),
        Excess(#"echo title,notes; yes a, | head -n 30000 | tr -d '\n'"#, says: "more than 20000 cells"),
        Excess("echo BEGIN:VCALENDAR; yes BEGIN:VTODO | head -n 100000", says: "deeper than 20 levels"),
        Excess("echo BEGIN:VCALENDAR; echo BEGIN:VTODO; yes A:b | head -n 600000", says: "more than 500000 lines"),
    ]

    private func succeed(_ arguments: String..., in home: Home) async throws -> String {
        let outcome = try await home.postern(behind: Home.memoryCap, arguments)
        try #require(outcome.status == 0, "\(outcome.messages)")
        return outcome.output
    }

    @Test(.onRelease, arguments: excesses)
    func `input past a limit is refused with the limit, and nothing is added`(excess: Excess) async throws {
        let home = try await Home.registered()
        let script = #"(\#(excess.source)) | \#(Home.memoryCap.joined(separator: " ")) "$0" \#(excess.command)"#
        let outcome = try await home.run("sh", ["-c", script, Home.binary])
        #expect(outcome.status == 1 && outcome.messages.contains(excess.testDescription), "\(outcome.messages)")
        #expect(try await home.sql("SELECT posts + todos FROM counters") == "0")
    }

    @Test(.onRelease) func `a reply with too many headers or items is refused`() async throws {
        let home = try Home()
        let server = try await home.connect()
        let headers = Dictionary(
            uniqueKeysWithValues: (1...40).map { ("X-\($0)", String(repeating: "a", count: 50_000)) })
        let items = "[" + String(repeating: #"{"id":1,"title":""},"#, count: 250_001) + "{}]"
        for (reply, message) in [
            (LoopbackReply(headers: headers), "200 KB of headers"), (.json(items), "more than 250000 items"),
        ] {
            server.intercept { $0.path == "/todos" ? reply : nil }
            let outcome = try await home.postern(behind: Home.memoryCap, ["sync"])
            #expect(outcome.status == 1 && outcome.messages.contains(message), "\(outcome.messages)")
        }
        #expect(try await home.succeed("todos").contains("Sweep"))
    }

    @Test(.onRelease) func `a paste past the limit is refused, and the text stays`() async throws {
        let home = try await Home.with()
        let paste = try home.folder.write("paste", Data(repeating: UInt8(ascii: "q"), count: 33 << 20))
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch(Home.memoryCap.joined(separator: " "))
            try await tmux.type("nTyped before")
            try await tmux.wait(for: "Typed before")
            try await tmux.command("load-buffer", paste, ";", "paste-buffer", "-p")
            try await tmux.wait(for: "over 32 MB")
            try await tmux.press("Enter", "C-s")
            try await tmux.wait(for: "Saved.")
        }
        #expect(try await home.json("posts").first?["title"] as? String == "Typed before")
    }

    @Test func `XML that is nested too deep is refused`() async throws {
        let home = try Home()
        let body = #"<multistatus xmlns="DAV:">"# + String(repeating: "<a>", count: 100_000)
        let server = try LoopbackServer { _ in
            LoopbackReply(status: 207, headers: ["Content-Type": "text/xml"], body: Data(body.utf8))
        }
        let login = [
            "login", "--server", server.url, "--kind", "caldav", "--user", "sam", "--password-command", "echo a",
        ]
        let outcome = try await home.postern(behind: Home.memoryCap, login)
        #expect(outcome.status == 1 && outcome.messages.contains("more than 100 levels"), "\(outcome.messages)")
        withExtendedLifetime(server) {}
    }

    @Test(arguments: [("html", "<div>"), ("markdown", "> ")])
    func `markup that is nested too deep is shown as text`(format: String, level: String) async throws {
        let home = try await Home.registered()
        try home.folder.write("body", (String(repeating: level, count: 20_000) + "The bottom").utf8)
        _ = try await succeed("posts", "add", "--title", "Deep", "--format", format, "--body-file", "body", in: home)
        #expect(try await succeed("posts", "show", "1", in: home).contains("The bottom"))
    }

    @Test func `replies and subtasks in one long circle are all there`() async throws {
        let home = try await Home.registered()
        let links = (1...2000).map { #""id": \#($0), "parent": \#($0 % 2000 + 1)"# }
        let comments = links.map { #"{\#($0), "postId": 1, "body": "Round"}"# }.joined(separator: ",")
        let todos = links.map { #"{\#($0), "title": "Round"}"# }.joined(separator: ",")
        let file = #"{"posts": [{"id": 1, "title": "A"}], "comments": [\#(comments)], "todos": [\#(todos)]}"#
        try home.folder.write("circle.json", file.utf8)
        _ = try await succeed("import", "circle.json", in: home)
        #expect(try await succeed("posts", "show", "1", in: home).ranges(of: "Round").count == 2000)
        #expect(try await succeed("todos", in: home).ranges(of: "Round").count == 2000)
        _ = try await succeed("todos", "rm", "1", in: home)
        #expect(try await succeed("todos", in: home).isEmpty)
    }

    @Test func `a line of 1 MB with no spaces is added, found, opened and edited`() async throws {
        let home = try await Home.registered()
        let line = String(repeating: "x", count: 1 << 20)
        try home.folder.write("body", line.utf8)
        _ = try await succeed("posts", "add", "--title", "Long", "--body-file", "body", in: home)
        #expect(try await succeed("posts", "--search", "xxx", in: home).contains("Long"))
        try await Tmux.session(in: home) { tmux in
            try await tmux.launch(Home.memoryCap.joined(separator: " "))
            try await tmux.press("Enter")
            try await tmux.wait(for: "xxxxxxxx")
            try await tmux.press("e", "Tab", "y", "C-s")
            try await tmux.wait(for: "Saved.")
        }
        #expect(try await home.sql("SELECT length(body), replace(body, 'x', '') FROM posts") == "\(line.count + 1)|y")
    }
}

extension Trait where Self == ConditionTrait {
    fileprivate static var onRelease: Self {
        .enabled(
            if: ProcessInfo.processInfo.environment["POSTERN_BINARY"] != nil,
            "A debug build is too slow; see make test-release.")
    }
}
