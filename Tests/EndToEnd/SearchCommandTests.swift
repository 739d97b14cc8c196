import Foundation
import PosternTestSupport
import Testing

struct SearchCommandTests {
    @Test func `to-dos are counted, and a search by completion finds those that are done`() async throws {
        let home = try await Home.registered()
        for title in ["Rent", "Tax", "Sweep"] { try await home.succeed("todos", "add", title) }
        try await home.succeed("todos", "done", "3")
        #expect(try await home.succeed("todos", "--search", "completed:week") == "3\t[x] Sweep\n")
        #expect(try await home.succeed("todos", "--count") == "2\n")
        #expect(try await home.succeed("todos", "--count", "--all") == "3\n")
        #expect(try await home.succeed("todos", "--count", "--search", "rent OR sweep") == "1\n")
        #expect(try await home.succeed("todos", "--count", "--limit", "1") == "1\n")
    }

    @Test func `what a search does not know is said on standard error`() async throws {
        let home = try await Home.registered()
        try await home.succeed("todos", "add", "Rent", "--tag", "home")
        let outcome = try await home.postern("todos", "--search", "#hoem prio:1", "--json")
        #expect(outcome.status == 0)
        #expect(outcome.output == "[]\n")
        #expect(outcome.messages.contains("There is no tag “hoem”. Did you mean home?"))
        #expect(outcome.messages.contains("“prio:” is not a filter"))
        #expect(try await home.postern("todos", "--search", "#home due:none").messages == "")
    }

    @Test func `posts are marked, all of them or none`() async throws {
        let home = try await Home.registered()
        func count(_ query: String) async throws -> String {
            try await home.succeed("posts", "--count", "--search", query)
        }
        for title in ["One", "Two", "Three"] { try await home.succeed("posts", "add", "--title", title) }
        #expect(try await home.succeed("posts", "--count") == "3\n")
        try await home.succeed("posts", "unread", "1", "2")
        try await home.succeed("posts", "read", "2", "3")
        #expect(try await count("is:unread") == "1\n")

        for _ in 1...2 { try await home.succeed("posts", "star", "1", "2", "2") }
        #expect(try await count("is:starred") == "2\n")
        let refused = try await home.postern("posts", "unstar", "1", "9")
        #expect(refused.status == 1)
        #expect(refused.messages.contains("There is no post “9”"))
        #expect(try await count("is:starred") == "2\n")

        let uuid = try #require(await home.json("posts", "--search", "two").first?["uuid"] as? String)
        try await home.succeed("posts", "unstar", uuid)
        #expect(try await count("is:starred") == "1\n")
        #expect(try await home.postern("posts", "star").status == 2)
    }
}
