import Foundation
import PosternTestSupport
import Testing

struct EditingCommandTests {
    @Test func `a post is drafted, edited, found, published and deleted`() async throws {
        let home = try await Home.registered()
        #expect(
            try await home.succeed("posts", "add", "--title", "Café", "--body-file", "-", input: "A *slow* walk\n")
                == "1\n")
        try await home.succeed("posts", "edit", "1", "--title", "Café days")
        let draft = try #require(await home.json("posts", "--search", "CAFE slow").first)
        #expect(
            ["title", "body", "format", "status"].map { draft[$0] as? String } == [
                "Café days", "A *slow* walk\n", "markdown", "draft",
            ])
        #expect(try await home.json("posts", "--search", "-walk").isEmpty)
        try await home.succeed("posts", "publish", "1")
        #expect(try await home.json("posts").first?["status"] as? String == "published")
        try await home.succeed("posts", "rm", "1")
        #expect(try await home.postern("posts", "rm", "1").status == 1)
    }

    @Test func `a repeating to-do moves on, and a plain one is done`() async throws {
        let home = try await Home.registered()
        try await home.succeed(
            "todos", "add", "Rent", "--due", "2099-01-31", "--repeat", "every month", "--list", "Home", "--priority",
            "1")
        try await home.succeed("todos", "add", "Transfer", "--parent", "1")
        for id in ["1", "2"] { try await home.succeed("todos", "done", id) }
        #expect(try await home.json("todos", "--search", "list:home").map { $0["due"] as? String } == ["2099-02-28"])
        #expect(try await home.json("todos", "--all").last?["parent"] as? Int == 1)
        let ambiguous = try await home.postern("todos", "edit", "1", "--due", "03/04/2027")
        #expect(ambiguous.status == 2 && ambiguous.messages.contains("3 April 2027 or 4 March"))
        try await home.succeed("todos", "edit", "1", "--due", "none")
        #expect(try await home.json("todos").first?["due"] is NSNull)
        try await home.succeed("todos", "rm", "1")
        #expect(try await home.json("todos", "--all").isEmpty)
    }

    @Test func `a recovery code resets the password, and no file holds either`() async throws {
        let home = try Home()
        let code = try await home.succeed(
            "register", "--user", "sam", "--email", "sam@example.org", "--password-stdin", input: "correct horse"
        ).trimmingCharacters(in: .newlines)
        try await home.succeed("logout")
        try await home.succeed("reset", "--user", "sam", "--code", code, "--password-stdin", input: "battery staple")
        try await home.succeed("logout")
        #expect(try await home.json("accounts").map { $0["loggedIn"] as? Bool } == [false])
        try await home.succeed("login", "--account", "sam", "--password-command", "echo battery staple")
        #expect(try await home.succeed("accounts") == "sam\tlocal\tlogged in\n")
        for secret in [code, "correct horse", "battery staple"] {
            #expect(try home.folder.files(holding: secret) == [])
        }
    }

    @Test func `a to-do's dates, list and state are changed as on screen`() async throws {
        let home = try await Home.registered()
        try await home.succeed("todos", "add", "Bins", "--repeat", "weekly", "--list", "Home")
        try await home.succeed("todos", "add", "Move", "--start", "2099-03-01", "--tag", "big")
        try await home.succeed("todos", "add", "Pack", "--parent", "2")
        try await home.succeed("todos", "edit", "2", "--list", "home")
        let todos = try await home.json("todos")
        #expect(todos.map { $0["list"] as? String } == ["Home", "Home", "Home"] && todos[0]["due"] is String)
        #expect(
            try await home.postern("todos", "edit", "2", "--due", "2099-02-20").messages.contains("before it starts"))
        try await home.succeed("todos", "done", "2")
        #expect(try await home.succeed("todos", "--search", "is:done") == "2\t[x] Move  (Home, #big)\n")
        try await home.succeed("todos", "reopen", "2")
        #expect(try await home.json("todos").count == 3)
    }

    @Test func `a post is not called a draft on a server that has none`() async throws {
        let home = try Home()
        let server = try await home.connect()
        server.edit { $0["posts"] = [["id": .string("1"), "title": .string("Walk")]] }
        try await home.succeed("sync")
        let outcome = try await home.postern("posts", "unpublish", "1")
        #expect(outcome.status == 1)
        #expect(outcome.messages.contains("has no drafts"))
        #expect(try await home.json("posts").first?["status"] as? String == "published")
    }

    @Test func `logging in again keeps the password command`() async throws {
        let home = try Home()
        let server = try await home.connect()
        let name = try #require(await home.json("accounts").first?["name"] as? String)
        try await home.succeed("login", "--account", name, "--password-command", "printf 'open %s' sesame")
        try await home.succeed("login", "--account", name, "--password-stdin", input: "open sesame\n")
        #expect(try home.folder.files(holding: "printf").count == 1)
        withExtendedLifetime(server) {}
    }

    @Test func `a post is named by its UUID, and its picture from the home folder`() async throws {
        let home = try await Home.registered()
        try home.folder.write("loaf.png", SamplePicture.png())
        try await home.succeed("posts", "add", "--title", "Rye")
        let uuid = try #require(await home.json("posts").first?["uuid"] as? String)
        try await home.succeed("posts", "edit", uuid, "--image=~/loaf.png")
        #expect((try await home.json("posts").first?["image"] as? String)?.hasPrefix("postern:") == true)
        #expect(try await home.postern("posts", "show", "abc").status == 2)
    }
}
