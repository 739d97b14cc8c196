import Foundation
import PosternTestSupport
import Testing

struct FileCommandTests {
    @Test(arguments: ["json", "csv", "todotxt", "ics"])
    func `to-dos move to another computer in any format, once`(format: String) async throws {
        let (first, second) = (try await Home.registered(), try await Home.registered())
        try await first.succeed("import", "-", input: "(A) Pay rent +Flat @desk due:2027-03-01\nx Sweep")
        try second.folder.write("file", await first.succeed("export", "--format", format).utf8)
        #expect(try await second.succeed("import", "file") == "Added 2 to-dos; updated 0; skipped 0.\n")
        #expect(try await second.succeed("import", "file") == "Added 0; updated 0; skipped 2 to-dos.\n")
        #expect(try await second.succeed("todos", "--all") == first.succeed("todos", "--all"))
    }

    @Test func `a server account takes an import only when it is named and agreed to`() async throws {
        let server = try RESTServer(.jsonServer0, seed: #"{"posts": []}"#)
        let home = try Home()
        try await home.succeed("login", "--server", server.url, "--guest")
        let name = "guest@" + server.url.replacing("http://", with: "")
        try home.folder.write("todo.txt", "Sow".utf8)
        let unnamed = try await home.postern("import", "todo.txt", "--yes")
        #expect(unnamed.status == 1 && unnamed.messages.contains("--account \(name)"))
        let unconfirmed = try await home.postern("import", "todo.txt", "--account", name, input: "y\n")
        #expect(unconfirmed.status == 1 && unconfirmed.messages.contains("--yes"))
        #expect(unconfirmed.messages.contains("holds 1 to-do"))
        #expect(try await home.json("todos").isEmpty)
        try await home.succeed("import", "todo.txt", "--account", name, "--yes")
        #expect(try await home.json("todos").count == 1)
    }

    @Test func `a Markdown file is one post, once, in any time zone`() async throws {
        let home = try await Home.registered()
        try home.folder.write("rye.md", "---\ntitle: Rye\ndate: 2027-03-01\nslug: rye\n---\nSlow.\n".utf8)
        let outcome = try await home.postern("import", "rye.md")
        #expect(outcome.output == "Added 1 post; updated 0; skipped 0.\n")
        #expect(try await home.json("posts").map { $0["slug"] as? String } == ["rye"])
        home.environment["TZ"] = "Asia/Tokyo"
        #expect(try await home.succeed("import", "rye.md") == "Added 0; updated 0; skipped 1 post.\n")
        #expect(try await home.json("posts").map { $0["body"] as? String } == ["Slow.\n"])
        #expect(try await home.json("todos").isEmpty)
    }

    @Test func `an export names the accounts that it leaves out`() async throws {
        let home = try await Home.registered()
        try await home.succeed("import", "-", input: "Secret")
        try await home.succeed("logout")
        try await home.succeed(
            "register", "--user", "kim", "--email", "k@example.org", "--password-stdin", input: "long enough")
        let outcome = try await home.postern("export", "--format", "json")
        #expect(outcome.status == 0 && outcome.messages.contains("Left out sam") && !outcome.output.contains("Secret"))
        #expect(try await home.postern("export", "--format", "xml").status == 2)
    }
}
