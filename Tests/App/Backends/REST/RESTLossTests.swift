import PosternContract
import PosternModel
import PosternStore
import PosternSync
import PosternTestSupport
import Testing

struct RESTLossTests {
    private let server: RESTServer
    private let device: Device

    init() async throws {
        server = try RESTServer(
            .jsonServer0, seed: #"{"todos": [{"id": 1, "title": "Sow"}, {"id": 2, "title": "Dig"}]}"#)
        device = try await Device(server.subject())
        try await device.sync()
        let parent = try device.item(TodoContent.self, "Sow").uuid
        try await device.edit(TodoContent.self, "Dig") { todo in
            todo.notes = "Deep"
            todo.due = When(iso: "2027-03-01")
            todo.tags = ["garden"]
            todo.parent = parent
        }
    }

    private var titlesOnServer: [String] { server.rows(of: "todos").compactMap { $0["title"]?.text } }

    @Test func `to-dos that are missing from one listing come back as themselves`() async throws {
        let before = try device.items(TodoContent.self)
        server.setListsNothing(true)
        #expect(try await device.sync().removed[.todo] == 2)
        server.setListsNothing(false)
        try await device.sync()
        let after = try device.items(TodoContent.self)
        #expect(after.map(\.id) == before.map(\.id))
        #expect(after.map(\.content) == before.map(\.content))
        #expect(try device.trash(TodoContent.self).isEmpty)
    }

    @Test func `a to-do that gets the id of one in the trash leaves that one alone`() async throws {
        let lost = try await loseDig()
        server.edit { $0["todos"]?.append(["id": .integer(2), "title": .string("Weed")]) }
        try await device.sync()
        #expect(try device.item(TodoContent.self, "Weed").notes == "")
        #expect(try device.trash(TodoContent.self).map(\.content) == [lost.content])
        try await device.restoreFromTrash(lost)
        for _ in 1...2 { try await device.sync() }
        #expect(titlesOnServer == ["Sow", "Weed", "Dig"])
    }

    @Test func `a restored to-do is not sent if the server has it again`() async throws {
        let restore = server.backUp()
        try await device.restoreFromTrash(loseDig())
        restore()
        try await device.sync()
        #expect(server.requests.allSatisfy { $0.method == "GET" })
        #expect(try device.states() == [])
    }

    @Test func `a to-do that was sent again is not doubled when its first copy returns`() async throws {
        server.edit { $0["todos"]?.append(["id": .integer(3), "title": .string("Weed")]) }
        let lost = try await loseDig()
        try await device.restoreFromTrash(lost)
        try await device.sync()
        server.edit { $0["todos"]?.append(["id": .integer(2), "title": .string("Dig")]) }
        try await device.sync()
        #expect(titlesOnServer == ["Sow", "Weed", "Dig"])
        #expect(try device.item(TodoContent.self, "Dig").id == lost.id)
        #expect(try device.item(TodoContent.self, "Dig").remoteID == "2")
    }

    @Test func `the old lists return after a to-do was sent to empty ones, under another's id`() async throws {
        let before = try device.items(TodoContent.self)
        let restore = server.backUp()
        server.edit { $0["todos"] = [] }
        try await device.sync()
        try await device.restoreFromTrash(before[1])
        try await device.sync()
        restore()
        #expect(try await device.sync().removed == [.todo: 0])
        #expect(try device.items(TodoContent.self).map(\.content) == before.map(\.content))
        #expect(titlesOnServer == ["Sow", "Dig"])
    }

    @Test func `a server that refuses unknown parameters is asked without them`() async throws {
        server.edit { $0["todos"]?[0]["title"] = .string("Reap") }
        server.intercept { $0.query["_"] != nil || $0.query["_sort"] != nil ? .json("{}", status: 400) : nil }
        try await device.sync()
        #expect(try device.items(TodoContent.self).map(\.title) == ["Reap", "Dig"])
    }

    @Test func `a reply that a cache has held since before the last sync is not taken`() async throws {
        server.intercept { _ in
            var reply = LoopbackReply.json(#"[{"id": 1, "title": "Old"}]"#)
            reply.headers["Age"] = "600"
            return reply
        }
        let error = await #expect(throws: ServerError.self) { try await device.sync() }
        #expect(error?.description.contains("a cache answered") == true)
        #expect(try device.items(TodoContent.self).map(\.title) == ["Sow", "Dig"])
    }

    private func loseDig() async throws -> Todo {
        let lost = try device.item(TodoContent.self, "Dig")
        server.edit { $0["todos"]?.remove(at: 1) }
        try await device.sync()
        return lost
    }
}
