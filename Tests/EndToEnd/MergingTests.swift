import PosternTestSupport
import Testing

struct MergingTests {
    private let home: Home
    private let server: RESTServer

    init() async throws {
        home = try Home()
        server = try await home.connect()
        server.edit {
            $0["posts"] = [
                ["id": .string("1"), "title": .string("Walk"), "body": .string("one\r\n\r\ntwo\r\n\r\nthree")]
            ]
        }
        try await home.succeed("sync")
    }

    private var bodyOnServer: String? { server.rows(of: "posts").first?["body"]?.text }

    /// - Returns: The exit status of the sync that follows.
    @discardableResult
    private func edit(here: String, there: String) async throws -> Int32 {
        try await home.succeed("posts", "edit", "1", "--body-file", "-", input: here)
        server.edit { $0["posts"]?[0]["body"] = .string(there) }
        return try await home.postern("sync").status
    }

    private func makeConflict() async throws {
        try await edit(here: "ONE\r\n\r\nmine\r\n\r\nthree", there: "one\r\n\r\ntheirs\r\n\r\nTHREE")
    }

    @Test func `paragraph 1 edited here and paragraph 3 on the server are merged`() async throws {
        #expect(try await edit(here: "ONE\r\n\r\ntwo\r\n\r\nthree", there: "one\r\n\r\ntwo\r\n\r\nTHREE") == 0)
        #expect(bodyOnServer == "ONE\r\n\r\ntwo\r\n\r\nTHREE")
        #expect(try await home.json("posts").first?["body"] as? String == bodyOnServer)
    }

    @Test func `a sync that leaves a conflict does not say that nothing is new`() async throws {
        try await makeConflict()
        let messages = try await home.postern("sync").messages
        #expect(messages.contains("1 conflict"))
        #expect(!messages.contains("nothing new"))
    }

    @Test(arguments: [("mine", "mine"), ("theirs", "theirs"), ("both", "mine\r\n\r\ntheirs")])
    func `a conflict is settled by command, and the other changes are kept`(side: String, middle: String) async throws {
        try await makeConflict()
        try await home.succeed("conflicts", "resolve", "1", "--take", side)
        try await home.succeed("sync")
        #expect(bodyOnServer == "ONE\r\n\r\n\(middle)\r\n\r\nTHREE")
    }

    @Test func `the marked text is printed, and taken back once the marks are gone`() async throws {
        try await makeConflict()
        let marked = try await home.succeed("conflicts", "show", "1")
        #expect(marked == "ONE\r\n\r\n<<<<<<< mine\r\nmine\r\n=======\r\ntheirs\r\n>>>>>>> theirs\r\n\r\nTHREE")
        let refused = try await home.postern("conflicts", "resolve", "1", "--body-file", "-", input: marked)
        #expect(refused.messages == "postern: Take out the lines that mark the two versions.\n")

        let path = try home.folder.write("ours.txt", [0x63, 0x61, 0x66, 0xE9])
        try await home.succeed("conflicts", "resolve", "1", "--body-file", path, "--encoding", "latin1")
        try await home.succeed("sync")
        #expect(bodyOnServer == "café")
    }

    @Test func `an id that two conflicts share needs a kind, and a title cannot be both`() async throws {
        try await home.succeed("todos", "edit", "1", "--title", "Mine")
        server.edit { $0["todos"]?[0]["title"] = .string("Theirs") }
        try await makeConflict()
        let ambiguous = try await home.postern("conflicts", "resolve", "1", "--take", "mine")
        #expect(ambiguous.status == 2)
        #expect(ambiguous.messages.contains("Add --kind post or --kind todo."))
        let both = try await home.postern("conflicts", "resolve", "1", "--kind", "todo", "--take", "both")
        #expect(both.messages.contains("Take mine or theirs."))
        try await home.succeed("conflicts", "resolve", "1", "--kind", "todo", "--take", "theirs")
        #expect(try await home.json("conflicts").map { $0["kind"] as? String } == ["post"])
    }
}
