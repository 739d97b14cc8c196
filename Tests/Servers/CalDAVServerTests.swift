import Foundation
import PosternCalDAV
import PosternCalendar
import PosternContract
import PosternModel
import PosternSync
import PosternTestSupport
import Testing

@Suite(.needsServers, .serialized)
struct CalDAVServerTests {
    @Test(arguments: RealCalDAV.Kind.allCases)
    func `the contract holds`(kind: RealCalDAV.Kind) async throws {
        let real = try RealCalDAV(kind)
        let subject = try await real.subject()
        for clause in Contract.allCases {
            try await withKnownIssue("Xandikos 0.2.8 stores an escaped backslash and an n as a line break") {
                try await clause.check(subject)
            } when: {
                kind == .xandikos && clause == .awkwardText
            }
        }
        try await Simulation<TodoContent>(subject, seed: 1).run()
        withExtendedLifetime(real) {}
    }

    @Test func `a private authority is refused unless it is named, and so is a wrong password`() async throws {
        let real = try RealCalDAV(.radicaleOverTLS)
        let provider = CalDAVProvider(client: real.client)
        var connection = Connection(server: real.url)
        let untrusted = await #expect(throws: ServerError.self) { try await provider.recognise(connection) }
        #expect(untrusted?.description.contains("--ca-file") == true)
        connection.caFile = real.server.folder.path + "/ca.pem"
        let wrong = await #expect(throws: ServerError.self) {
            try await provider.logIn(connection, user: "alice", password: "x")
        }
        #expect(wrong?.description.hasPrefix("Wrong user or password") == true)
        withExtendedLifetime(real) {}
    }

    @Test(arguments: RealCalDAV.Kind.plain)
    func `a whole to-do moves to a new list, and is found from any address`(kind: RealCalDAV.Kind) async throws {
        let real = try RealCalDAV(kind)
        let device = try await real.device()
        var todo = TodoContent.sample(#"Sow, then; "reap" C:\crème 100% 買い物 🍵"#)
        (todo.start, todo.due) = (
            When(iso: "2027-03-01T08:00Z[Europe/Oslo]"), When(iso: "2027-07-01T07:00Z[Europe/Oslo]")
        )
        (todo.notes, todo.priority, todo.tags, todo.parent) = ("a\nb", 2, ["a b", "c"], "p")
        (todo.recurrence, todo.link) = ("FREQ=WEEKLY", "https://blog.example/?p=1&q=a%20b")
        try await device.add(todo)
        try await device.sync()
        try await device.edit(TodoContent.self, "Sow") { $0.list = "Beds & borders" }
        try await device.sync()
        todo.list = "Beds & borders"
        for path in ["", real.principal, real.list] {
            #expect(try await real.device(at: path).items(TodoContent.self).map(\.content) == [todo])
        }
    }

    @Test(arguments: RealCalDAV.Kind.plain)
    func `an item that breaks the XML is flagged, and an event is left alone`(kind: RealCalDAV.Kind) async throws {
        let real = try RealCalDAV(kind)
        try await real.put(CalDAVServer.todo("1", "SUMMARY:Good"), named: "a@b +.ics")
        try await real.put(CalDAVServer.todo("2", "SUMMARY:Bell\u{7}"), named: "bell.ics")
        try await real.put(
            CalDAVServer.todo("3", "DTSTART:20270301T090000Z").replacing("VTODO", with: "VEVENT"), named: "e.ics")
        let device = try await real.device()
        try await device.edit(TodoContent.self, "Good") { $0.priority = 1 }
        try await device.sync()
        #expect(try device.items(TodoContent.self).count == 1)
        #expect(try device.syncIssues().map(\.label) == [real.list + "/bell.ics"])
        #expect(try await real.lines(of: "a@b +.ics").contains("PRIORITY:1"))
        #expect(try await real.lines(of: "e.ics").contains("BEGIN:VEVENT"))
    }

    @Test(arguments: RealCalDAV.Kind.plain)
    func `todoman and Postern see each other's changes, and offline edits of one to-do merge`(kind: RealCalDAV.Kind)
        async throws
    {
        let real = try RealCalDAV(kind)
        let device = try await real.device()
        try await device.add(TodoContent.sample("Sow"))
        try await device.sync()
        try real.otherClient("sync")
        #expect(try real.otherClient("list").contains("Sow"))

        try real.otherClient("edit", "1", "--due", "2027-01-02")
        try real.otherClient("new", "--list", real.listFolder, "Buy milk")
        try await device.edit(TodoContent.self, "Sow") { $0.title = "Sow peas" }
        try real.otherClient("sync")
        try await device.sync()
        #expect(
            try device.item(TodoContent.self, "Sow peas").due == When(iso: "2027-01-02") && device.syncIssues().isEmpty)

        try await device.edit(TodoContent.self, "Buy milk") { $0 = $0.completing(at: Date(), zone: .utc) }
        try await device.sync()
        try real.otherClient("sync")
        let open = try real.otherClient("list")
        #expect(open.contains("Sow peas") && open.contains("2027-01-02") && !open.contains("Buy milk"))
    }

    @Test(arguments: RealCalDAV.Kind.plain)
    func `reminders, an order and a postponed date survive an edit in todoman`(kind: RealCalDAV.Kind) async throws {
        let real = try RealCalDAV(kind)
        let device = try await real.device()
        var rent = TodoContent.sample("Rent")
        rent.due = When(iso: "2027-03-01T08:00Z[Europe/Oslo]")
        rent.recurrence = "FREQ=MONTHLY"
        rent.reminders = [.due(offset: -900), .at(try #require(Date(iso: "2027-02-28T18:00Z")))]
        rent.order = 42
        rent = rent.postponed(to: When(iso: "2027-03-04"), in: .utc)
        try await device.add(rent)
        try await device.sync()
        try real.otherClient("sync")
        #expect(try real.otherClient("list").contains("2027-03-04"))

        try real.otherClient("edit", "1", "--priority", "high")
        try real.otherClient("sync")
        try await device.sync()
        let returned = try device.item(TodoContent.self, "Rent").content
        #expect(returned.priority == 4)
        #expect(returned.reminders == rent.reminders)
        #expect(returned.order == 42)
        #expect(returned.completing(at: Date(), zone: .utc).due?.date(in: .utc) == Date(iso: "2027-04-01T07:00Z"))
    }

    @Test(.enabled(if: SampleData.isPresent, "needs POSTERN_SAMPLE_DATA"), arguments: RealCalDAV.Kind.plain)
    func `renaming a to-do of Nextcloud or Thunderbird changes only its summary and stamps`(kind: RealCalDAV.Kind)
        async throws
    {
        let real = try RealCalDAV(kind)
        var before: [[String]] = []
        for (number, path) in try SampleData.calendarFiles().enumerated() {
            // Several of the files share a UID, which one list cannot hold.
            let text = try String(contentsOfFile: path, encoding: .utf8).replacingOccurrences(
                of: "UID:", with: "UID:\(number)-")
            try await real.put(text, named: "\(number).ics")
            before.append(try await real.lines(of: "\(number).ics"))
        }
        let device = try await real.device()
        for todo in try device.items(TodoContent.self) {
            try await device.store.write { try $0.items.change(TodoContent.self, todo.id) { $0.title = "Renamed" } }
        }
        #expect(try await device.sync().sent == [.todo: before.count])
        for (number, old) in before.enumerated() {
            let new = try await real.lines(of: "\(number).ics")
            let changed = new.difference(from: old).map { change in
                switch change {
                case .insert(_, let line, _), .remove(_, let line, _): String(line.prefix { $0 != ":" && $0 != ";" })
                }
            }
            #expect(new.count { $0 == "SUMMARY:Renamed" } == 1 && changed.count { $0 == "SUMMARY" } == 2)
            #expect(
                Set(changed).isSubset(of: ["SUMMARY", "DTSTAMP", "LAST-MODIFIED", "SEQUENCE"]), "\(number): \(changed)")
        }
    }
}
