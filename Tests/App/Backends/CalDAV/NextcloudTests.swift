import PosternContract
import PosternModel
import PosternSync
import PosternTestSupport
import Testing

struct NextcloudTests {
    /// A server with the list Tasks, which holds the to-do Sow.
    private func server(
        _ rule: Nextcloud.TrashRule = .purges, access: NextcloudCalendar.Access = .owner, lines: String = "X-SHELF:top"
    ) throws -> NextcloudServer {
        var calendar = NextcloudCalendar("Tasks", access: access)
        calendar.store(CalDAVServer.todo("a", "SUMMARY:Sow", "DTSTAMP:20270101T000000Z", lines), as: "a.ics")
        var state = Nextcloud(trashRule: rule)
        state.calendars["tasks"] = calendar
        return try NextcloudServer(state)
    }

    private func texts(on server: NextcloudServer) -> [String] {
        server.state.calendars.values.flatMap(\.texts.values)
    }

    @Test(arguments: Contract.allCases, Nextcloud.TrashRule.allCases)
    func `the contract holds for a new user`(clause: Contract, rule: Nextcloud.TrashRule) async throws {
        let server = try NextcloudServer(Nextcloud(trashRule: rule))
        try await clause.check(server.subject())
        #expect(server.state.calendars["personal"]?.texts == [:])
    }

    @Test(arguments: simulationSeeds(2), Nextcloud.TrashRule.allCases)
    func `two devices on a bad network lose nothing`(seed: Int, rule: Nextcloud.TrashRule) async throws {
        let server = try server(rule)
        try await Simulation<TodoContent>(server.subject(), seed: seed).run()
        withExtendedLifetime(server) {}
    }

    @Test(arguments: [
        "", "/apps/tasks", "/remote.php/dav", "/remote.php/dav/principals/users/sam",
        "/remote.php/dav/calendars/sam/tasks",
    ])
    func `each address that Nextcloud shows leads to the lists of to-dos`(path: String) async throws {
        let server = try server()
        let connection = try #require(await CalDAVServer.provider.recognise(Connection(server: server.url + path)))
        let grant = try await CalDAVServer.provider.logIn(connection, user: "sam", password: "secret")
        #expect(grant.connection.apiRoot == server.url + "/remote.php/dav/calendars/sam/")
        #expect(try await server.device(at: path).lists() == [RemoteList(name: "Tasks")])
    }

    @Test func `a change comes by token, and nothing new costs one request`() async throws {
        let server = try server()
        let device = try await server.device()
        #expect(try await server.requests(ofSyncing: device).count == 1)
        server.change { $0.calendars["tasks"]?.store(CalDAVServer.todo("b", "SUMMARY:Weed"), as: "b.ics") }
        #expect(try await server.requests(ofSyncing: device).map(\.method) == ["PROPFIND", "REPORT", "REPORT"])
        #expect(try device.titles() == ["Sow", "Weed"])
    }

    @Test func `a text that is repaired, and so gets no ETag, can be edited again`() async throws {
        let server = try server()
        let device = try await server.device()
        for priority in 1...2 { try await device.send("Sow") { $0.priority = priority } }
        let text = try #require(texts(on: server).first)
        for line in ["PRODID:-//Sabre", "PRIORITY:2", "X-SHELF:top"] { #expect(text.contains(line)) }
        #expect(try device.states() == [])
    }

    @Test(arguments: Nextcloud.TrashRule.allCases)
    func `a to-do can be deleted and restored again and again`(rule: Nextcloud.TrashRule) async throws {
        let server = try server(rule)
        let device = try await server.device()
        for _ in 1...6 {
            let todo = try await device.delete(TodoContent.self, "Sow")
            try await device.sync()
            #expect(texts(on: server) == [])
            try await device.restore(todo)
            try await device.sync()
            #expect(texts(on: server).map { $0.contains("X-SHELF:top") } == [true])
            #expect(try device.states() == [])
        }
    }

    @Test(arguments: Nextcloud.TrashRule.allCases)
    func `a to-do can move back and forth between two lists`(rule: Nextcloud.TrashRule) async throws {
        let server = try server(rule)
        let device = try await server.device()
        for list in Array(repeating: ["Beds", "Tasks"], count: 5).joined() {
            try await device.send("Sow") { $0.list = list }
            #expect(try await server.device().items(TodoContent.self).map(\.list) == [list])
            #expect(try device.states() == [])
        }
        #expect(texts(on: server).count == 1)
    }

    @Test func `another to-do that has the name of a deleted one is left alone`() async throws {
        let server = try server(.renames)
        let other = CalDAVServer.todo("b", "SUMMARY:Weed")
        server.change { $0.calendars["tasks"]?.store(other, as: "a-deleted.ics") }
        let device = try await server.device()
        try await device.delete(TodoContent.self, "Sow")
        try await device.sync()
        #expect(server.state.calendars["tasks"]?.trashedNames == [])
        #expect(try device.refusals().map { $0.contains("can't be moved into the trashbin") } == [true])
    }

    @Test func `a to-do that is restored from Nextcloud's trash bin comes back as itself`() async throws {
        let server = try server()
        let device = try await server.device()
        let todo = try await device.delete(TodoContent.self, "Sow")
        try await device.sync()
        server.change { $0.calendars["tasks"]?.restoreLatest() }
        try await device.sync()
        #expect(try device.items(TodoContent.self).map(\.id) == [todo.id])
    }

    @Test func `the to-dos of a list in the trash bin go and come back with it`() async throws {
        let server = try server()
        let device = try await server.device()
        let ids = try device.items(TodoContent.self).map(\.id)
        for isTrashed in [true, false] {
            server.change { $0.calendars["tasks"]?.isTrashed = isTrashed }
            try await device.sync()
            #expect(try device.items(TodoContent.self).map(\.id) == (isTrashed ? [] : ids))
        }
    }

    @Test(arguments: Nextcloud.TrashRule.allCases)
    func `a new to-do whose UID is there under another name is not doubled`(rule: Nextcloud.TrashRule) async throws {
        let server = try server(rule)
        let device = try await server.device()
        try await device.add(TodoContent.sample("Weed"))
        let text = try CalDAVServer.todo(device.item(TodoContent.self, "Weed").uuid, "SUMMARY:Weed")
        server.change { $0.calendars["tasks"]?.store(text, as: "imported.ics") }
        try await device.sync()
        #expect(try device.titles() == ["Sow", "Weed"])
        #expect(try device.states() == [])
        #expect(texts(on: server).count == 2)
    }

    @Test func `a list that is shared for reading takes no edits and no new to-dos`() async throws {
        let server = try server(access: .reader)
        let device = try await server.device()
        #expect(try device.lists() == [RemoteList(name: "Tasks", isReadOnly: true)])
        await #expect(throws: (any Error).self) { try await device.send("Sow") { $0.priority = 1 } }
        await #expect(throws: (any Error).self) { try await device.add("Weed") { $0.list = "Tasks" } }
    }

    @Test func `someone else's confidential to-do is not overwritten by the little that is shown of it`() async throws {
        let server = try server(access: .writer, lines: "CLASS:CONFIDENTIAL")
        let before = texts(on: server)
        let device = try await server.device()
        #expect(try device.titles() == ["Busy"])
        await #expect(throws: (any Error).self) { try await device.send("Busy") { $0.isCompleted = true } }
        #expect(texts(on: server) == before)
    }

    @Test func `one's own confidential to-do can be edited`() async throws {
        let server = try server(lines: "CLASS:CONFIDENTIAL")
        try await server.device().send("Sow") { $0.priority = 1 }
        #expect(texts(on: server).map { $0.contains("PRIORITY:1") } == [true])
    }

    @Test func `after ten new lists in an hour, only the to-dos of the next wait, with the reason`() async throws {
        let server = try server()
        let device = try await server.device()
        server.change { $0.creationsThisHour = 10 }
        for (title, list) in [("Dig", "Beds"), ("Weed", "Beds"), ("Pay", "Tasks")] {
            try await device.add(title) { $0.list = list }
        }
        #expect(try await server.requests(ofSyncing: device).count { $0.method == "MKCALENDAR" } == 1)
        #expect(texts(on: server).count == 2)
        let reason = "\(server.host) makes no more lists for now (HTTP 429), so the to-dos of Beds wait."
        #expect(try device.states() == [.waiting(reason: reason), .waiting(reason: reason)])

        server.change { $0.creationsThisHour = 0 }
        try await device.sync()
        #expect(texts(on: server).count == 4)
    }

    @Test func `a list beyond the thirtieth is refused once, with what to do`() async throws {
        let server = try server()
        server.change { state in
            for number in 3...30 { state.calendars["\(number)"] = NextcloudCalendar("\(number)", holding: "VEVENT") }
        }
        let device = try await server.device()
        for title in ["Dig", "Weed"] { try await device.add(title) { $0.list = "Beds" } }
        #expect(try await server.requests(ofSyncing: device).count { $0.method == "MKCALENDAR" } == 1)
        let reason =
            "\(server.host) will not make the list Beds (HTTP 403: Calendar limit reached). "
            + "Make it on the server, or choose another list."
        #expect(try device.refusals() == [reason, reason])
    }
}
