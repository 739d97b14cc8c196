import Foundation
import PosternCalendar
import PosternContract
import PosternModel
import PosternStore
import PosternSync
import PosternTestSupport
import Testing

struct CalDAVWriteTests {
    private func server(_ lines: String...) throws -> CalDAVServer {
        try .holding(["a.ics": CalDAVServer.todo("a", (["SUMMARY:Sow"] + lines).joined(separator: "\r\n"))])
    }

    @Test(arguments: Contract.allCases)
    func `the contract holds`(clause: Contract) async throws {
        let server = try CalDAVServer()
        try await clause.check(server.subject())
        #expect(server.requests.allSatisfy { $0.method != "DELETE" || $0.path.hasSuffix(".ics") })
    }

    @Test(arguments: simulationSeeds(4))
    func `two devices on a bad network lose nothing`(seed: Int) async throws {
        let server = try CalDAVServer()
        try await Simulation<TodoContent>(server.subject(), on: server, seed: seed).run()
        withExtendedLifetime(server) {}
    }

    @Test(arguments: ["2027-03-01", "2027-03-01T09:00", "2027-03-01T09:00Z", "2027-03-01T08:00Z[Europe/Oslo]"])
    func `every field and kind of date reaches another device`(due: String) async throws {
        let server = try CalDAVServer()
        let device = try await server.device()
        var todo = TodoContent.sample("Sow, then; reap")
        (todo.start, todo.due, todo.notes, todo.priority) = (When(iso: due), When(iso: due), "a\nb", 2)
        (todo.tags, todo.parent, todo.recurrence, todo.list) = (["a, b", "c"], "p", "FREQ=WEEKLY", "Garden")
        todo.link = "https://blog.example/?p=1"
        try await device.add(todo)
        try await device.sync()
        #expect(try await server.device().items(TodoContent.self).map(\.content) == [todo])
    }

    @Test(arguments: [
        LoopbackReply(status: 415), CalDAVServer.multistatus(CalDAVServer.row("/sam/tasks/a.ics", status: 403)),
    ])
    func `a refused item is flagged, even inside a 207, and others still sync`(refusal: LoopbackReply) async throws {
        let server = try server()
        let device = try await server.device()
        server.change { $0.intercept = { $0.method == "PUT" && $0.path.hasSuffix("/a.ics") ? refusal : nil } }
        try await device.edit(TodoContent.self, "Sow") { $0.priority = 1 }
        try await device.add(TodoContent.sample("Reap"))
        try await device.sync()
        #expect(try device.states().map { if case .refused = $0 { true } else { false } } == [true])
        #expect(server.lines.contains("SUMMARY:Reap"))
    }

    @Test func `the start follows the type of the due date, and one before it is queried and not sent`() async throws {
        let server = try server("DTSTART;VALUE=DATE:20270301")
        let device = try await server.device()
        try await device.send("Sow") { $0.due = When(iso: "2027-03-02T15:00Z") }
        try await device.send("Sow") { $0.due = When(iso: "2027-02-20") }
        #expect(["DTSTART:20270301T000000Z", "DUE:20270302T150000Z"].allSatisfy(server.lines.contains))
        #expect(try device.states() == [.refused(reason: "It is due before it starts. Change one of the two dates.")])
    }

    @Test func `completing a repeating to-do moves it on, and its override survives`() async throws {
        let override = "BEGIN:VTODO\r\nUID:a\r\nRECURRENCE-ID;VALUE=DATE:20270222\r\nSTATUS:COMPLETED\r\nEND:VTODO\r\n"
        let server = try server("RRULE:FREQ=WEEKLY", "DTSTART;VALUE=DATE:20270301", "DUE;VALUE=DATE:20270301")
        server.change { $0.objects["/sam/tasks/a.ics"]?.replace("BEGIN:VTODO", with: override + "BEGIN:VTODO") }
        let device = try await server.device()
        try await device.send("Sow") { $0 = $0.completing(at: Date(timeIntervalSince1970: 1_803_891_600), zone: .utc) }
        #expect(try device.items(TodoContent.self).map(\.isCompleted) == [false])
        #expect(
            ["DTSTART;VALUE=DATE:20270308", "DUE;VALUE=DATE:20270308", "RRULE:FREQ=WEEKLY"].allSatisfy(
                server.lines.contains))
        #expect(server.objects.values.first?.contains(override) == true)
    }

    @Test func `a rule whose date never comes is named by the sync that brings it`() async throws {
        let server = try server("RRULE:FREQ=MONTHLY;BYDAY=MO;BYSETPOS=7", "DUE;VALUE=DATE:20270301")
        let device = try await Device(server.subject())
        #expect(try await device.sync().notices.contains { $0.contains("“Sow” will not repeat") })
        #expect(try device.titles() == ["Sow"])
        #expect(try await device.sync().notices.isEmpty)
    }

    @Test func `a rename changes only the summary and the stamps`() async throws {
        let server = try server(
            "DTSTART:20270301T090000Z", "CATEGORIES:a,b", "RELATED-TO:p", "X-SHELF;ROW=2:top", "BEGIN:VALARM",
            "TRIGGER:-PT5M", "END:VALARM")
        let before = server.lines
        try await server.device().send("Sow") { $0.title = "Reap" }
        let after = server.lines.filter { !$0.hasPrefix("DTSTAMP:") && !$0.hasPrefix("LAST-MODIFIED:") }
        #expect(after == before.map { $0 == "SUMMARY:Sow" ? "SUMMARY:Reap" : $0 })
    }

    @Test func `an ETag that Apache has changed causes no conflict`() async throws {
        let server = try server()
        server.change { $0.compresses = true }
        let device = try await server.device()
        for priority in 1...2 { try await device.send("Sow") { $0.priority = priority } }
        #expect(try server.lines.contains("PRIORITY:2") && device.syncIssues().isEmpty)
        #expect(server.requests.filter { $0.method == "PUT" }.map { $0.headers["if-match"] != nil } == [true, true])
    }

    @Test(arguments: [Network.Fault.lostRequest, .lostReply, .crash], 0...3)
    func `a move to a new list leaves one to-do, wherever it is cut off`(fault: Network.Fault, skipped: Int)
        async throws
    {
        let server = try server("X-SHELF:top")
        let (device, other) = (try await server.device(), try await server.device())
        device.network.spoilWrite(with: fault, after: skipped)
        #expect(await ((try? device.send("Sow") { $0.list = "Garden" }) != nil) == (skipped == 3))
        device.network.follow(nil)
        for each in [device, other] {
            try await each.sync()
            #expect(
                try each.items(TodoContent.self).map { [$0.uuid, $0.list] } == [["a", "Garden"]]
                    && each.syncIssues().isEmpty)
        }
        #expect(server.objects.count == 1 && server.lines.contains("X-SHELF:top"))
    }

    @Test func `a move merges with an edit made meanwhile`() async throws {
        let server = try server()
        let device = try await server.device()
        server.change { $0.objects["/sam/tasks/a.ics"] = CalDAVServer.todo("a", "SUMMARY:Sow peas") }
        try await device.send("Sow") { $0.list = "Garden" }
        #expect(try device.items(TodoContent.self).map { [$0.title, $0.list] } == [["Sow peas", "Garden"]])
        #expect(server.objects.count == 1)
    }

    @Test func `the same move on two devices leaves the to-do on the server`() async throws {
        let server = try server()
        let devices = [try await server.device(), try await server.device()]
        for device in devices { try await device.send("Sow") { $0.list = "Garden" } }
        #expect(server.objects.count == 1)
        #expect(try devices[1].items(TodoContent.self).map(\.list) == ["Garden"])
        #expect(try devices[1].states() == [])
    }

    @Test func `a move back to the first list is not undone by a device that saw both moves`() async throws {
        let server = try server()
        let device = try await server.device()
        let other = try await server.device()
        for list in ["Garden", "Tasks"] {
            try await device.send("Sow") { $0.list = list }
            try await other.sync()
        }
        #expect(Array(server.objects.keys) == ["/sam/tasks/a.ics"])
    }

    @Test func `a new to-do goes to the list that was logged in with`() async throws {
        let server = try CalDAVServer()
        server.change { $0.lists["/sam/work"] = CalDAVServer.List("Work") }
        let device = try await server.device(at: "/sam/work")
        try await device.add(TodoContent.sample("Sow"))
        try await device.sync()
        #expect(try device.items(TodoContent.self).map(\.list) == ["Work"])
    }

    @Test func `making a list does not change where the other to-dos go`() async throws {
        let server = try CalDAVServer()
        server.change { $0.lists = ["/sam/work": CalDAVServer.List("Work")] }
        let device = try await server.device()
        try await device.add(TodoContent.sample("Sow"))
        try await device.send("Sow") { $0.list = "Garden" }
        try await device.add(TodoContent.sample("File"))
        try await device.sync()
        #expect(try device.items(TodoContent.self).map(\.list) == ["Garden", "Work"])
    }

    @Test func `a to-do that was ticked on two devices is no conflict`() async throws {
        let server = try server()
        let devices = [try await server.device(), try await server.device()]
        for (device, seconds) in zip(devices, [1_800_000_000.0, 1_800_000_060.0]) {
            try await device.send("Sow") {
                ($0.isCompleted, $0.completedAt) = (true, Date(timeIntervalSince1970: seconds))
            }
        }
        let todo = try devices[1].item(TodoContent.self, "Sow")
        #expect(try devices[1].syncIssues() == [] && todo.completedAt?.wholeSeconds == 1_800_000_000)
    }
}
