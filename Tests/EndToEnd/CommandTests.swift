import Foundation
import PosternTestSupport
import Testing

struct CommandTests {
    @Test func `starting with no terminal says so and fails`() async throws {
        let outcome = try await Home().postern()
        #expect(outcome.status == 1 && outcome.output.isEmpty && outcome.messages.contains("terminal"))
    }

    @Test(arguments: [
        (["psots"], "Did you mean posts?"), (["posts", "--jsno"], "Did you mean --json?"),
        (["posts", "show"], "needs ID"), (["posts", "show", "x"], "is not an id"),
        (["posts", "--limit", "-1"], "whole number"), (["posts", "--limit"], "needs a value"),
        (["register", "--user", "sam", "--server", "localhost:1"], "needs --email"),
        (["login", "--user", "sam"], "Use --password-stdin"),
    ])
    func `wrong usage ends with status 2 and says what is wrong`(arguments: [String], message: String) async throws {
        let outcome = try await Home().run(Home.binary, arguments)
        #expect(outcome.status == 2 && outcome.output.isEmpty)
        #expect(outcome.messages.contains(message))
    }

    @Test func `local accounts need no e-mail address, and what is new goes to them and not to the tour`() async throws
    {
        let home = try Home()
        try await home.succeed("login", "--user", "eve.holt@reqres.in", "--password-stdin", input: "cityslicka")
        for name in ["sam", "kim"] {
            try await home.succeed("register", "--user", name, "--password-stdin", input: "correct horse")
        }
        try home.folder.write("todo.txt", "Mop".utf8)
        try await home.succeed("import", "todo.txt")
        try await home.succeed("todos", "add", "Sweep")
        #expect(try await home.json("todos", "--account", "sam").count == 2)
    }

    @Test func `help and the version need no files`() async throws {
        let home = try Home()
        #expect(try await home.succeed("--help").contains("postern posts show ID"))
        #expect(try await home.succeed("posts", "show", "--help").contains("Example:"))
        #expect(try await home.succeed("--version").hasPrefix("postern 0."))
        #expect(try FileManager.default.contentsOfDirectory(atPath: home.folder.path).isEmpty)
    }

    @Test func `logging out hides items until the next login`() async throws {
        let home = try await Home.registered()
        try await home.succeed("import", "/dev/stdin", input: #"{"posts": [{"title": "Mine"}]}"#)
        try await home.succeed("logout")
        #expect(try await home.json("posts").isEmpty)
        #expect(try await home.postern("posts", "show", "1").status == 1)
        #expect(try await home.postern("login", "--user", "sam", "--password-stdin", input: "wrong\n").status == 1)
        try await home.succeed("login", "--user", "sam", "--password-stdin", input: "correct horse")
        #expect(try await home.json("posts").map { $0["title"] as? String } == ["Mine"])
    }

    @Test func `control codes are inert in plain output and unchanged in JSON`() async throws {
        let home = try await Home.registered()
        let text = #"first\rsecond\n\u001b[31mred\u009b"#
        try await home.succeed("import", "/dev/stdin", input: #"[{"title": "\#(text)", "body": "\#(text)"}]"#)
        #expect(try await home.succeed("posts") == "1\tfirst second ␛[31mred\u{FFFD}\n")
        #expect(try await !home.succeed("posts", "show", "1").unicodeScalars.contains { $0 == "\u{1B}" || $0 == "\r" })
        #expect(try await home.json("posts").first?["title"] as? String == "first\rsecond\n\u{1B}[31mred\u{9B}")
    }

    @Test(arguments: [
        ("{\"posts\": [\n{\"title\": \"A\"},\n{\"title\": \"B", "line 3"),
        ("{\"posts\": [{\"title\": \"A\"}],\n\"todos\": [{\"title\": \"B\", \"priority\": 12}]}", "line 2"),
    ])
    func `a broken file names the place and changes nothing`(text: String, place: String) async throws {
        let home = try await Home.registered()
        try home.folder.write("broken.json", text.utf8)
        let outcome = try await home.postern("import", "broken.json")
        #expect(outcome.status == 1 && outcome.messages.contains("broken.json, \(place)"))
        #expect(try await home.json("posts").isEmpty)
    }

    @Test func `a cut-off reply names the place and changes nothing`() async throws {
        let server = try RESTServer(.jsonServer0, seed: #"{"posts": [{"id": 1, "title": "Kept"}]}"#)
        let home = try Home()
        try await home.succeed("login", "--server", server.url, "--guest")
        try await home.succeed("sync")
        server.intercept { $0.path == "/posts" ? .json("[{\"id\": 2, \"title\": \"New\"},\n{\"id\": 3") : nil }
        let outcome = try await home.postern("sync")
        #expect(outcome.status == 1 && outcome.messages.contains("/posts") && outcome.messages.contains("line 2"))
        #expect(try await home.json("posts").map { $0["title"] as? String } == ["Kept"])
    }

    @Test(.enabled(if: SampleData.isPresent, "needs POSTERN_SAMPLE_DATA"), arguments: [true, false])
    func `JSONPlaceholder's data arrives whole, by file or by server`(isServed: Bool) async throws {
        let file = SampleData.path("jsonplaceholder/data.json")
        let server = try RESTServer(.jsonPlaceholder, seedFile: file)
        let home = try await Home.registered()
        if isServed { try await home.succeed("login", "--server", server.url, "--guest") }
        for _ in 1...2 { _ = isServed ? try await home.succeed("sync") : try await home.succeed("import", file) }
        #expect(try await home.json("posts").count == 100)
        #expect(try await home.json("todos", "--all").count == 200)
        #expect(try await home.json("todos").count == 110)
        for id in 1...100 { #expect(try await home.succeed("posts", "show", "\(id)").contains("\n5 comments\n")) }
    }

    @Test func `help is understood as a word too`() async throws {
        let home = try Home()
        #expect(try await home.succeed("help", "posts") == home.succeed("posts", "--help"))
    }

    @Test func `a guest account is entered again by name, with no password`() async throws {
        let (home, server) = (try Home(), try RESTServer(.jsonServer0, seed: #"{"posts": []}"#))
        try await home.succeed("login", "--server", server.url, "--guest")
        try await home.succeed("logout")
        try await home.succeed("login", "--account", "guest@\(server.http.host)")
        #expect(try await home.json("accounts").map { $0["loggedIn"] as? Bool } == [true])
    }
}
