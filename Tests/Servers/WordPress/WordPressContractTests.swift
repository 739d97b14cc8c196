import PosternContract
import PosternModel
import Testing

@Suite(.needsServers, .serialized)
struct WordPressContractTests {
    /// Only an admin may comment twice in a row, as one clause does.
    @Test(arguments: [("admin", "pretty"), ("author", "plain")])
    func `WordPress keeps the contract`(user: String, permalinks: String) async throws {
        let site = try RealServer("wordpress", arguments: [permalinks])
        let blogger = try await Blogger(user, at: site)
        for clause in Contract.allCases where user == "admin" || clause != .comments {
            try await clause.check(blogger.subject)
        }
    }

    @Test func `two clients of a WordPress lose nothing`() async throws {
        let site = try RealServer("wordpress")
        let blogger = try await Blogger("author", at: site)
        for seed in 1...3 { try await Simulation<PostContent>(blogger.subject, seed: seed).run() }
    }
}
