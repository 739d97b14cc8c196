import PosternHTTP
import PosternModel
import PosternSync
import Testing

@Suite(.needsServers, .serialized)
struct WordPressReadingTests {
    @Test(arguments: ["pretty", "plain"])
    func `a thousand posts arrive across a restart, and only once`(permalinks: String) async throws {
        let site = try RealServer("wordpress", arguments: [permalinks])
        try site.run("wordpress-seed", ["1000"])
        let admin = try await Blogger("admin", at: site)
        await #expect(throws: ServerError.self) {
            try await admin.device.sync { progress in
                if progress == .receiving(.post, count: 300) { #expect(throws: Never.self) { try site.stop() } }
            }
        }
        #expect(try admin.posts().count == 300)
        try await admin.change(admin.post("Seed 1000")) { $0.title = "Edited while it was down" }

        try site.start()
        let report = try await admin.sync()
        // The rest of the posts, and the two pages of a new site.
        #expect(report.received[.post] == 701 + 2)
        #expect(report.sent[.post] == 1)
        #expect(try Set(admin.posts().map(\.title)).count == 1001)

        admin.device.network.use(BodilessClient())
        #expect(try await admin.sync().received == [.post: 0, .comment: 0])

    }

    @Test func `admin, author and guest each see and may change their share`() async throws {
        let site = try RealServer("wordpress", arguments: ["plain"])
        let (admin, author) = (try await Blogger("admin", at: site), try await Blogger("author", at: site))
        let guest = try await Blogger("", at: site)
        try await admin.write("Admin's draft") { $0.status = .draft }
        try await admin.write("Admin's own") { $0.status = .private }
        try await author.write("Pending") { $0.status = .pending }
        try await author.write("Public") { $0.tags = ["R&D"] }
        try await admin.ask(
            "POST", "posts",
            body: [
                "title": .string("Locked"), "content": .string("x"), "password": .string("pw"),
                "status": .string("publish"),
            ])
        for person in [author, admin, author, guest] { try await person.sync() }

        #expect(try admin.posts().count == 6)
        #expect(try Set(author.posts().map(\.title)) == ["Hello world!", "Pending", "Public", "Locked"])
        #expect(try Set(guest.posts().map(\.title)) == ["Hello world!", "Public", "Locked"])
        let read = try guest.post("Public")
        #expect(read.author == "author" && read.tags == ["R&D"] && read.categories == ["Uncategorized"])
        #expect(try guest.post("Locked").body.contains("protected by a password"))
        await #expect(throws: (any Error).self) { try await guest.write("No") }
        await #expect(throws: (any Error).self) {
            try await author.change(author.post("Hello world!")) { $0.title = "No" }
        }

        try await admin.change(admin.post("Public")) { $0.status = .draft }
        try await admin.ask("DELETE", "posts/1&force=true")
        for person in [admin, guest] { try await person.sync() }
        #expect(try guest.posts().map(\.title) == ["Locked"])
    }

    @Test func `changes made within one second are all noticed`() async throws {
        let site = try RealServer("wordpress")
        let admin = try await Blogger("admin", at: site)
        for number in 1...6 {
            try await admin.ask("POST", "posts/1", body: ["content": .string("Take \(number)")])
            try await admin.sync()
            #expect(try admin.post("Hello world!").body == "Take \(number)")
        }
    }
}

/// Fails the test if any reply carries the text of a post or comment.
private struct BodilessClient: HTTPClient {
    private let client = CurlClient(userAgent: "Test/1")

    func send(_ request: HTTPRequest) async throws -> HTTPResponse {
        let response = try await client.send(request)
        #expect(!String(decoding: response.body, as: UTF8.self).contains("\"content\""), "\(request.url)")
        return response
    }
}
