import Foundation
import PosternContract
import PosternModel
import PosternSync
import PosternTestSupport
import Testing

struct VikunjaTests {
    /// Has the projects Inbox and Beds. Inbox has held the task Sow, a favourite, for a minute.
    private let server: VikunjaServer

    init() throws {
        var state = Vikunja()
        state.projects[2] = Vikunja.Project("Beds")
        state.save(VikunjaTask("a", title: "Sow"))
        state.edit("a") { $0.isFavourite = true }
        state.now += 60
        server = try VikunjaServer(state)
    }

    private func notKept(_ labels: String) -> String {
        "\(server.host) has taken this to-do, but not these fields: \(labels). "
            + "Your values stay on this computer until you discard them."
    }

    /// With a clock that stands still, no write changes an ETag.
    @Test(arguments: Contract.allCases, [0.0, 1, 10])
    func `the contract holds, however fast the clock goes`(clause: Contract, seconds: TimeInterval) async throws {
        server.change { $0.secondsPerRequest = seconds }
        try await clause.check(server.subject())
        #expect(server.state.tasks.allSatisfy { $0.project == 1 })
    }

    @Test(
        arguments: ["", "/projects/1/1", "/dav", "/dav/principals/sam", "/dav/projects", "/dav/projects/2"],
        [false, true])
    func `each address leads to the projects, without the favourites and filters`(path: String, isOld: Bool)
        async throws
    {
        server.change { $0.callsEveryFolderACalendar = isOld }
        #expect(try await CalDAVServer.provider.recognise(Connection(server: server.url + path)) != nil)
        let device = try await server.device(at: path)
        #expect(try Set(device.lists().map(\.name)) == ["Inbox", "Beds"])
        #expect(try device.titles() == ["Sow"])
    }

    @Test func `the fields that Vikunja has reach another device`() async throws {
        let device = try await server.device()
        try await device.add("Dig, then; rake") { todo in
            todo.notes = "Deep\nand wide"
            todo.start = When(iso: "2027-03-01T08:00Z")
            todo.due = When(iso: "2027-03-02T09:00Z")
            todo.priority = 2
            todo.tags = ["garden", "spring"]
            todo.reminders = [.due(offset: -600)]
            todo.parent = "a"
            todo.list = "Beds"
        }
        let sent = try device.item(TodoContent.self, "Dig").content
        try await device.sync()
        let arrived = try await server.device().item(TodoContent.self, "Dig").content
        #expect(arrived.differences(from: sent).subtracting([.created]) == [])
        #expect(try device.states() == [])
    }

    @Test func `a priority and a whole day take Vikunja's form at once`() async throws {
        let device = try await server.device()
        try await device.send("Sow") { todo in
            todo.priority = 7
            todo.due = When(iso: "2027-03-01")
        }
        let todo = try device.item(TodoContent.self, "Sow")
        #expect(todo.priority == 9)
        #expect(todo.due == When(iso: "2027-03-01T00:00Z"))
        #expect(try device.states() == [])
    }

    @Test(arguments: [nil, Network.Fault.lostReply, .crash])
    func `what Vikunja drops of a new to-do stays here, and is named`(fault: Network.Fault?) async throws {
        let device = try await server.device()
        try await device.add("Water") { todo in
            todo.due = When(iso: "2027-03-01T09:00Z")
            todo.recurrence = "FREQ=DAILY"
            todo.link = "https://blog.example/"
        }
        if let fault {
            device.network.spoilWrite(with: fault)
            await #expect(throws: (any Error).self) { try await device.sync() }
        }
        try await device.sync()
        #expect(try device.refusals() == [notKept("Repeats, Link")])

        let uid = try device.item(TodoContent.self, "Water").uuid
        server.change { $0.edit(uid) { $0.title = "Water well" } }
        try await device.sync()
        let todo = try device.item(TodoContent.self, "Water well")
        #expect(todo.recurrence == "FREQ=DAILY")
        #expect(todo.link == "https://blog.example/")

        try await device.decide { try $0.discard($1) }
        try await device.sync()
        #expect(try device.states() == [])
        #expect(server.state.tasks.map(\.title) == ["Sow", "Water well"])
    }

    @Test func `the rest of an edit arrives, and so do later ones, though a field is dropped`() async throws {
        let device = try await server.device()
        for day in ["2027-03-01", "2027-03-02"] {
            try await device.send("Sow") { todo in
                todo.due = When(iso: day)
                todo.order = 5
            }
            #expect(server.state.tasks.map(\.due) == [When(iso: day)?.date(in: .utc)])
            #expect(try device.item(TodoContent.self, "Sow").order == 5)
            #expect(try device.refusals() == [notKept("Order")])
        }
        #expect(try await server.requests(ofSyncing: device).allSatisfy { $0.method != "PUT" })
    }

    @Test func `a field that is emptied is emptied on the server too`() async throws {
        server.change { state in
            state.edit("a") { task in
                task.notes = "Thinly"
                task.start = Date(timeIntervalSince1970: 1_803_891_600)
                task.due = task.start
                task.priority = 5
                task.labels = ["garden"]
            }
        }
        let device = try await server.device()
        let fields: Set<FieldName> = [.notes, .start, .due, .priority, .tags]
        try await device.send("Sow") { $0 = $0.taking(fields, from: TodoContent()) }
        let arrived = try await server.device().item(TodoContent.self, "Sow").content
        #expect(arrived.differences(from: TodoContent()).intersection(fields) == [])
        #expect(try device.states() == [])
    }

    @Test func `a rule, a parent and the last reminder cannot be removed, and Postern says so`() async throws {
        server.change { state in
            state.save(VikunjaTask("b", title: "Make a bed"))
            state.edit("a") { task in
                task.rule = "FREQ=DAILY;INTERVAL=1"
                task.parent = "b"
                task.reminders = ["TRIGGER;VALUE=DATE-TIME:20270301T090000Z"]
            }
        }
        let device = try await server.device()
        try await device.send("Sow") { $0 = $0.taking([.recurrence, .parent, .reminders], from: TodoContent()) }
        #expect(try device.refusals() == [notKept("Part of, Repeats, Reminders")])
    }

    @Test(arguments: simulationSeeds(2), [0.0, 1])
    func `two devices on a bad network lose nothing`(seed: Int, seconds: TimeInterval) async throws {
        server.change { $0.secondsPerRequest = seconds }
        try await Simulation<TodoContent>(server.subject(), seed: seed).run()
    }

    @Test func `ticking a task that repeats in Vikunja moves its date and keeps its rule`() async throws {
        let due = Date(timeIntervalSince1970: 1_803_891_600)
        server.change { state in
            state.edit("a") { task in
                task.due = due
                task.rule = "FREQ=DAILY;INTERVAL=1"
            }
        }
        let device = try await server.device()
        try await device.send("Sow") { $0 = $0.completing(at: due, zone: .utc) }
        #expect(server.state.tasks.map(\.due) == [due + 86_400])
        #expect(try device.item(TodoContent.self, "Sow").recurrence != nil)
        #expect(try device.states() == [])
    }

    @Test func `a second change within a second is not missed, and what has settled is not fetched again`()
        async throws
    {
        server.change { $0.edit("a") { $0.title = "Sow peas" } }
        let device = try await server.device()
        server.change { state in
            state.edit("a") { $0.title = "Sow beans" }
            state.now += 60
        }
        try await device.sync()
        #expect(try device.titles() == ["Sow beans"])
        #expect(try await server.requests(ofSyncing: device).allSatisfy { $0.method == "PROPFIND" })
    }

    @Test func `a task that is moved in Vikunja is here once`() async throws {
        let device = try await server.device()
        let id = try device.item(TodoContent.self, "Sow").id
        server.change { state in
            state.edit("a") { $0.project = 2 }
            state.now += 60
        }
        try await device.sync()
        #expect(try device.items(TodoContent.self).map(\.id) == [id])
        #expect(try device.items(TodoContent.self).map(\.list) == ["Beds"])
    }

    @Test func `a move is refused with what to do, and is done once it is made in Vikunja`() async throws {
        let device = try await server.device()
        try await device.send("Sow") { todo in
            todo.list = "Beds"
            todo.notes = "Thinly"
        }
        let reason =
            "\(server.host) cannot move this to-do to Beds (HTTP 404). Move it on the server, or put it back in its list."
        #expect(try device.refusals() == [reason])
        #expect(server.state.tasks.map(\.project) == [1])

        server.change { $0.edit("a") { $0.project = 2 } }
        try await device.sync()
        #expect(server.state.tasks.map(\.notes) == ["Thinly"])
        #expect(try device.states() == [])
    }

    @Test func `a new list is refused with what to do, and its to-do goes once it is made in Vikunja`() async throws {
        let device = try await server.device()
        try await device.add("Pay") { $0.list = "Bills" }
        try await device.sync()
        let reason =
            "\(server.host) will not make the list Bills (HTTP 404: Project not found). "
            + "Make it on the server, or choose another list."
        #expect(try device.refusals() == [reason])

        server.change { $0.projects[3] = Vikunja.Project("Bills") }
        try await device.decide { try $0.retry($1) }
        try await device.sync()
        #expect(server.state.tasks.map(\.project) == [1, 3])
    }

    @Test func `a subtask that is sent before its parent causes no conflict`() async throws {
        let device = try await server.device()
        try await device.add(TodoContent.sample("Dig"))
        try await device.add(TodoContent.sample("Make a bed"))
        let parent = try device.item(TodoContent.self, "Make").uuid
        try await device.send("Dig") { $0.parent = parent }
        #expect(server.requests.first { $0.method == "PUT" }?.text.contains("SUMMARY:Dig") == true)
        #expect(server.state.tasks.map(\.title) == ["Sow", "Dig", "Make a bed"])
        #expect(server.state.tasks.map(\.parent) == [nil, parent, nil])
        #expect(try device.states() == [])
    }

    @Test func `a to-do whose UID is no plain name is found where Vikunja has put it`() async throws {
        server.change { $0.save(VikunjaTask("b@example.org", title: "Weed")) }
        let device = try await server.device()
        let todo = try await device.delete(TodoContent.self, "Weed")
        try await device.sync()
        try await device.restore(todo)
        try await device.sync()
        #expect(server.state.tasks.map(\.uid) == ["a", "b@example.org"])
        #expect(try device.titles() == ["Sow", "Weed"])
        #expect(try device.states() == [])
    }

    @Test func `looking for a lost creation does not fetch the tasks one by one`() async throws {
        server.change { state in
            for number in 1...50 { state.save(VikunjaTask("\(number)", title: "Row")) }
        }
        let device = try await server.device()
        try await device.add(TodoContent.sample("Weed"))
        device.network.spoilWrite(with: .lostRequest)
        await #expect(throws: ServerError.self) { try await device.sync() }
        #expect(try await server.requests(ofSyncing: device).count < 25)
        #expect(server.state.tasks.count { $0.title == "Weed" } == 1)
    }

    @Test func `an edit in a project that may only be read is refused and kept`() async throws {
        server.change { $0.projects[1]?.isReadOnly = true }
        let device = try await server.device()
        try await device.send("Sow") { $0.notes = "Thinly" }
        #expect(try device.refusals() == ["\(server.host) refused (HTTP 403)."])
        #expect(try device.item(TodoContent.self, "Sow").notes == "Thinly")
    }
}
