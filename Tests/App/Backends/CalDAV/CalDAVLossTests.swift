import PosternContract
import PosternModel
import PosternSync
import PosternTestSupport
import Testing

struct CalDAVLossTests {
    private let server: CalDAVServer
    private let device: Device
    private let todos: [Todo]

    init() async throws {
        server = try CalDAVServer.holding([
            "a.ics": CalDAVServer.todo("a", "SUMMARY:Sow", "X-OTHER:kept"),
            "b.ics": CalDAVServer.todo("b", "SUMMARY:Dig", "RELATED-TO:a"),
        ])
        device = try await server.device()
        todos = try device.items(TodoContent.self)
    }

    @Test func `the to-dos of a list that is missing once come back as themselves`() async throws {
        server.setListsNothing(true)
        #expect(try await device.sync().removed == [.todo: 2])
        server.setListsNothing(false)
        try await device.sync()
        #expect(try device.items(TodoContent.self).map(\.id) == todos.map(\.id))
        #expect(try device.items(TodoContent.self).map(\.content) == todos.map(\.content))
    }

    @Test func `restored to-dos are sent once, to a list that is made again`() async throws {
        server.change { state in
            state.lists = [:]
            state.objects = [:]
        }
        try await restoreAll()
        try await device.sync()
        #expect(server.requests.count { $0.method == "MKCALENDAR" } == 1)
        #expect(server.requests.count { $0.method == "PUT" } == 2)
        #expect(server.lines.contains("X-OTHER:kept"))
        #expect(try device.items(TodoContent.self).map(\.content) == todos.map(\.content))
    }

    @Test func `restored to-dos are not doubled when their old list returns`() async throws {
        server.setListsNothing(true)
        try await restoreAll()
        server.setListsNothing(false)
        for _ in 1...2 { try await device.sync() }
        #expect(server.objects.keys.sorted() == ["/sam/tasks/a.ics", "/sam/tasks/b.ics"])
        #expect(try device.items(TodoContent.self).map(\.id) == todos.map(\.id))
        #expect(try device.states() == [])
    }

    @Test func `a creation whose reply was lost is not doubled by a listing that hides it`() async throws {
        try await device.add(TodoContent.sample("Weed"))
        device.network.spoilWrite(with: .lostReply)
        await #expect(throws: ServerError.self) { try await device.sync() }
        server.setListsNothing(true)
        try await device.sync()
        #expect(server.requests.count { $0.method == "PUT" } == 1)
        server.setListsNothing(false)
        try await device.sync()
        #expect(server.lines.count { $0 == "SUMMARY:Weed" } == 1)
        #expect(try device.titles() == ["Dig", "Sow", "Weed"])
    }

    @Test func `a creation that waits for a list is sent once another to-do has made one`() async throws {
        try await device.add(TodoContent.sample("Weed"))
        device.network.spoilWrite(with: .lostReply)
        await #expect(throws: ServerError.self) { try await device.sync() }
        server.change { state in
            state.lists = [:]
            state.objects = [:]
        }
        try await device.sync()
        #expect(server.objects.isEmpty)
        try await device.add(TodoContent.sample("Hoe"))
        for _ in 1...2 { try await device.sync() }
        #expect(server.lines.filter { $0.hasPrefix("SUMMARY") }.sorted() == ["SUMMARY:Hoe", "SUMMARY:Weed"])
    }

    @Test func `a question about a deletion outlasts a listing that hides the to-do`() async throws {
        let other = try await server.device()
        try await other.send("Dig") { $0.notes = "Deeply" }
        try await device.delete(TodoContent.self, "Dig")
        try await device.sync()
        server.setListsNothing(true)
        try await device.sync()
        #expect(try device.states() == [])
        server.setListsNothing(false)
        try await device.sync()
        #expect(try device.states() == [.conflict(.deletedHere)])
    }

    @Test func `a to-do that both sides have deleted is restored with no question`() async throws {
        let other = try await server.device()
        try await other.send("Dig") { $0.notes = "Deeply" }
        let mine = try await device.delete(TodoContent.self, "Dig")
        try await device.sync()
        try await other.delete(TodoContent.self, "Dig")
        for device in [other, device] { try await device.sync() }
        try await device.restoreFromTrash(mine)
        try await device.sync()
        #expect(try device.states() == [])
        #expect(server.lines.count { $0 == "SUMMARY:Dig" } == 1)
    }

    @Test func `an edit of a second copy counts when both copies were lost and return`() async throws {
        server.setListsNothing(true)
        try await device.sync()
        try await device.restoreFromTrash(todos[0])
        try await device.send("Sow") { $0.notes = "Thinly" }
        try await device.sync()
        #expect(try device.titles() == [])
        server.setListsNothing(false)
        for _ in 1...2 { try await device.sync() }
        #expect(try device.item(TodoContent.self, "Sow").notes == "Thinly")
        #expect(server.lines.count { $0 == "DESCRIPTION:Thinly" } == 1)
    }

    private func restoreAll() async throws {
        try await device.sync()
        for todo in todos { try await device.restoreFromTrash(todo) }
        try await device.sync()
    }
}
