import PosternContract
import PosternModel
import PosternSync
import PosternTestSupport
import Testing

struct CalDAVPullTests {
    private func server(titles: [String]) throws -> CalDAVServer {
        try .holding(
            Dictionary(uniqueKeysWithValues: titles.map { ("\($0).ics", CalDAVServer.todo($0, "SUMMARY:\($0)")) }))
    }

    @Test func `many to-dos come in batches, and nothing new costs one request`() async throws {
        let server = try server(titles: (1...300).map(String.init))
        let device = try await Device(server.subject())
        #expect(
            try await server.requests(ofSyncing: device).map(\.method) == ["PROPFIND", "PROPFIND", "REPORT", "REPORT"])
        #expect(try device.titles().count == 300)
        #expect(try await server.requests(ofSyncing: device).count == 1)
    }

    @Test(arguments: [(true, true, "REPORT"), (true, false, "REPORT PROPFIND"), (false, false, "PROPFIND")])
    func `changes come by token, or by ETags when that is refused or missing`(
        offers: Bool, keeps: Bool, methods: String
    ) async throws {
        let server = try server(titles: ["a", "b", "c"])
        server.change { $0.offersTokens = offers }
        let device = try await server.device()
        server.change { state in
            state.objects["/sam/tasks/a.ics"] = nil
            state.objects["/sam/tasks/b.ics"] = CalDAVServer.todo("b", "SUMMARY:b2")
            if !keeps { state.tokens = [:] }
        }
        let requests = try await server.requests(ofSyncing: device)
        #expect(try device.titles() == ["b2", "c"])
        #expect(requests.map(\.method).joined(separator: " ") == "PROPFIND \(methods) REPORT")
        #expect(requests.last?.text.contains("c.ics") == false)
    }

    @Test func `a deletion arrives though it returns the list to its earlier token`() async throws {
        let server = try CalDAVServer()
        let device = try await server.device()
        try await device.add(TodoContent.sample("Brief"))
        device.network.follow { isWrite in !isWrite && !server.objects.isEmpty ? .offline : nil }
        await #expect(throws: ServerError.self) { try await device.sync() }
        device.network.follow(nil)
        server.change { $0.objects = [:] }
        try await device.sync()
        #expect(try device.titles().isEmpty)
    }

    @Test func `a malformed item is flagged, events are left alone, and neither is fetched again`() async throws {
        let server = try CalDAVServer.holding([
            "good.ics": CalDAVServer.todo("1", "SUMMARY:Good"), "bell.ics": CalDAVServer.todo("2", "SUMMARY:Bell\u{7}"),
            "date.ics": CalDAVServer.todo("3", "DUE:soon"), "junk.ics": "junk",
            "event.ics": CalDAVServer.todo("4", "SUMMARY:Party\u{7}").replacing("VTODO", with: "VEVENT"),
        ])
        server.change { $0.offersTokens = false }
        let device = try await server.device()
        #expect(try device.titles() == ["Good"])
        #expect(
            try device.syncIssues().map(\.label).sorted() == ["bell", "date", "junk"].map { "/sam/tasks/\($0).ics" })
        #expect(try await server.requests(ofSyncing: device).map(\.method) == ["PROPFIND", "PROPFIND"])
    }

    @Test func `when a batch fails, its items come one by one`() async throws {
        let server = try server(titles: ["a", "b"])
        server.change {
            $0.intercept = { $0.method == "REPORT" || $0.path.hasSuffix("a.ics") ? LoopbackReply(status: 500) : nil }
        }
        let device = try await server.device()
        #expect(try device.titles() == ["b"] && device.syncIssues().count == 1)
        server.change { $0.intercept = { _ in nil } }
        try await device.sync()
        #expect(try device.titles() == ["a", "b"] && device.syncIssues().isEmpty)
    }

    @Test(arguments: ["/sam/", "/sam/tasks/"], [0, 404, 507])
    func `a listing that is not whole deletes nothing`(path: String, status: Int) async throws {
        let server = try server(titles: ["a"])
        server.change { $0.offersTokens = false }
        let device = try await server.device()
        let reply = CalDAVServer.multistatus(status == 0 ? "" : CalDAVServer.row(path, status: status))
        server.change { $0.intercept = { $0.path == path ? reply : nil } }
        await #expect(throws: ServerError.self) { try await device.sync() }
        #expect(try device.titles() == ["a"])
    }

    @Test func `to-dos follow their list when it is renamed or removed`() async throws {
        let server = try server(titles: ["a"])
        let device = try await server.device()
        server.change { $0.lists["/sam/tasks"]?.name = "Chores" }
        try await device.sync()
        #expect(try device.items(TodoContent.self).map(\.list) == ["Chores"])
        server.change { $0.lists = [:] }
        try await device.sync()
        #expect(try device.titles().isEmpty)
    }

    @Test func `an href is one item however it is encoded, and is never encoded twice`() async throws {
        let server = try CalDAVServer()
        server.change { state in
            state.lists["/sam/my list"] = CalDAVServer.List("Mine")
            state.objects["/sam/my list/a@b.ics"] = CalDAVServer.todo("1", "SUMMARY:At")
            state.objects["/sam/my list/c%2Fd.ics"] = CalDAVServer.todo("2", "SUMMARY:Slash")
        }
        let device = try await server.device()
        server.change { $0.encodesLittle = true }
        for title in ["At", "Slash"] { try await device.send(title) { $0.priority = 1 } }
        #expect(try device.titles() == ["At", "Slash"] && server.lines.count { $0 == "PRIORITY:1" } == 2)
        #expect(
            server.requests.filter { $0.method == "PUT" }.map(\.path) == [
                "/sam/my%20list/a%40b.ics", "/sam/my%20list/c%2Fd.ics",
            ])
    }

    @Test func `a whole day is the same day in every zone`() async throws {
        let server = try CalDAVServer.holding(["a.ics": CalDAVServer.todo("a", "DUE;VALUE=DATE:20270301")])
        let due = try #require(await server.device().items(TodoContent.self).first?.due)
        #expect(due.isAllDay && due.day(in: Zone { _ in -8 * 3600 }) == Day(iso: "2027-03-01"))
    }
}
