import Foundation
import PosternModel
import PosternTestSupport
import PosternText
import Testing

@testable import PosternCalendar

private func imported(path: String) throws -> (todos: [PortableItem<TodoContent>], notes: [String]) {
    var todos: [PortableItem<TodoContent>] = []
    let notes = try CalendarImport(file: TextFile(path: path)).read { record in
        if case .todo(let todo) = record { todos.append(todo) }
    }
    return (todos, notes)
}

private func imported(_ text: String) throws -> (todos: [PortableItem<TodoContent>], notes: [String]) {
    let folder = try TemporaryFolder()
    defer { withExtendedLifetime(folder) {} }
    return try imported(path: folder.write("todos.ics", Array(text.utf8)))
}

private let customZone: String = """
    BEGIN:VTIMEZONE
    TZID:Our office
    BEGIN:STANDARD
    DTSTART:19700101T000000
    TZOFFSETFROM:+0530
    TZOFFSETTO:+0530
    END:STANDARD
    END:VTIMEZONE

    """

struct CalendarReadingTests {
    @Test(arguments: [
        ("DUE;VALUE=DATE:20270301", "2027-03-01"), ("DUE:20270301", "2027-03-01"),
        ("DUE:20270301T090000", "2027-03-01T09:00"), ("due:20270301T090000Z", "2027-03-01T09:00Z"),
        ("DUE;TZID=Europe/Oslo:20270701T090000", "2027-07-01T07:00Z[Europe/Oslo]"),
        ("DUE;TZID=\"Pacific Standard Time\":20270301T090000", "2027-03-01T17:00Z[America/Los_Angeles]"),
        ("DUE;TZID=India Standard Time:20270301T090000", "2027-03-01T03:30Z[Asia/Calcutta]"),
        ("DUE;TZID=/mozilla.org/20050126_1/Europe/Oslo:20270301T090000", "2027-03-01T08:00Z[Europe/Oslo]"),
        ("DUE;TZID=Our office:20270301T090000", "2027-03-01T03:30Z[Our office]"),
        ("DUE;TZID=Nowhere:20270301T090000", "2027-03-01T09:00"),
        ("DTSTART:20270301T090000Z\nDURATION:P1DT2H", "2027-03-02T11:00Z"),
    ])
    func `every kind of due date is read`(line: String, due: String) throws {
        #expect(try content(of: calendar(line, before: customZone)).due == When(iso: due))
    }

    @Test func `text is unfolded and unescaped, and an alarm's text is not the to-do's`() throws {
        let todo = try content(
            of: calendar(
                "SUMMARY;LANGUAGE=en:Milk\\, e", " ggs, tea\\;\\nC:\\\\", "CATEGORIES:a\\,b,c", "CATEGORIES:d",
                "RELATED-TO;RELTYPE=CHILD:kid", "RELATED-TO:mum", "BEGIN:VALARM", "DESCRIPTION:Ring", "END:VALARM"))
        #expect(todo.title == "Milk, eggs, tea;\nC:\\" && todo.tags == ["a,b", "c", "d"])
        #expect(todo.parent == "mum" && todo.notes.isEmpty)
    }

    @Test(arguments: [
        (calendar("DUE:soon"), "line 5: DUE should be a date"), (calendar("DUE:20270230"), "line 5: DUE should be"),
        (calendar("no colon"), "line 5: “no colon” should be"),
        (calendar("BEGIN:VALARM"), "line 6: expected END:VALARM"),
        ("BEGIN:VCALENDAR\nBEGIN:VTODO\nSUMMARY:A", "line 3: the text is cut off"),
        (calendar(String(repeating: "BEGIN:X\n", count: 30)), "the nesting is deeper"),
    ])
    func `a broken file is named with its line`(text: String, words: String) {
        let error = #expect(throws: LineError.self) { try imported(text) }
        #expect(error?.description.contains(words) == true)
    }

    @Test func `a file's to-do takes along its zone and overrides, and events are left out`() throws {
        let others =
            "X-WR-CALNAME:Home\nBEGIN:VEVENT\nEND:VEVENT\nBEGIN:VTODO\nUID:u\nRECURRENCE-ID:20270301\nEND:VTODO\n"
        let file = try imported(calendar("DUE;TZID=Our office:20270301T090000", before: others + customZone))
        let original = try #require(file.todos.first?.original)
        #expect(file.todos.map(\.content.list) == ["Home"] && file.notes.count == 1)
        #expect(
            original.contains("TZID:Our office") && original.contains("RECURRENCE-ID") && !original.contains("VEVENT"))
    }

    @Test(.enabled(if: SampleData.isPresent, "needs POSTERN_SAMPLE_DATA"))
    func `each file of Nextcloud and Thunderbird gives its title, due date, priority and state`() throws {
        let names = try SampleData.calendarFiles()
        #expect(names.count == 31)
        for path in names {
            let text = try String(contentsOfFile: path, encoding: .utf8).replacing("\r\n", with: "\n")
            let lines = try #require(text.split(separator: "BEGIN:VTODO\n").dropFirst().first).split(separator: "\n")
            func value(_ name: String) -> String? {
                lines.first { $0.hasPrefix(name) }?.split(separator: ":", maxSplits: 1).last.map(String.init)
            }
            let todos = try imported(path: path).todos.map(\.content)
            let todo = try #require(todos.count == 1 ? todos.first : nil, "\(path)")
            let chicago = try #require(Zone(named: "America/Chicago"))
            let due = todo.due.map { $0.isAllDay ? $0 : .floating(chicago.wallTime(at: $0.date(in: chicago))) }
            // In this one, an override says that the first date is done.
            let isOnSecondDate = path.hasSuffix("thunderbird/completed_repeating_task.ics")
            #expect(todo.title == value("SUMMARY"), "\(path)")
            #expect(due?.calendarValue == (isOnSecondDate ? "20201221T170000" : value("DUE")), "\(path)")
            #expect(todo.priority ?? 0 == Int(value("PRIORITY") ?? "0"), "\(path)")
            #expect(todo.isCompleted == (value("STATUS") == "COMPLETED"), "\(path)")
        }
    }
}

struct CalendarPatchingTests {
    @Test func `renaming changes only the summary and the stamps`() throws {
        func text(summary: String, stamp: String, sequence: Int) -> String {
            calendar(
                "DTSTAMP:\(stamp)", "SUMMARY;LANGUAGE=en:\(summary)", "LAST-MODIFIED:\(stamp)", "SEQUENCE:\(sequence)",
                "DTSTART;VALUE=DATE:20270301", "CATEGORIES:a", "CATEGORIES:b", "RELATED-TO:p", "X-SHELF;ROW=2:t",
                "\top",
                "BEGIN:VALARM", "SUMMARY:Ring", "END:VALARM",
                before: "BEGIN:VTODO\nUID:u\nRECURRENCE-ID:20270301\nSUMMARY:Old\nSTATUS:COMPLETED\nEND:VTODO\n")
        }
        let original = text(summary: "Old", stamp: "20270101T000000Z", sequence: 1)
        #expect(try !content(of: original).isCompleted)
        #expect(
            try patched(original) { $0.title = "A, b" }
                == text(summary: "A\\, b", stamp: "19700101T000000Z", sequence: 2))
    }

    @Test(arguments: [
        ("DUE:20270101T090000Z", "2027-03-01", ["DUE;VALUE=DATE:20270301"]),
        ("DTSTART;VALUE=DATE:20270301", "2027-03-02T15:00Z", ["DTSTART:20270301T000000Z", "DUE:20270302T150000Z"]),
        ("DTSTART:20270301T090000", "2027-03-02", ["DTSTART;VALUE=DATE:20270301", "DUE;VALUE=DATE:20270302"]),
        ("X:1", "2027-03-01T08:00Z[Europe/Oslo]", ["DUE;TZID=Europe/Oslo:20270301T090000", "TZID:Europe/Oslo"]),
        ("X:1", "2027-10-31T01:30Z[Europe/Oslo]", ["DUE:20271031T013000Z"]),
        ("X:1", "2027-03-02T03:30Z[Our office]", ["DUE;TZID=Our office:20270302T090000"]),
    ])
    func `a due date is written as servers require`(line: String, due: String, expected: [String]) throws {
        let text = try patched(calendar(line, before: customZone)) { $0.due = When(iso: due) }
        #expect(expected.allSatisfy(text.components(separatedBy: "\r\n").contains), "\(text)")
    }

    @Test func `a new line goes before the alarm, and a long one is folded between characters`() throws {
        let notes = String(repeating: "é😀", count: 50)
        let text = try patched(calendar("BEGIN:VALARM", "END:VALARM")) { $0.notes = notes }
        #expect(try content(of: text).notes == notes && text.contains("END:VALARM\r\nEND:VTODO"))
        #expect(text.components(separatedBy: "\r\n").allSatisfy { $0.utf8.count <= 75 })
    }

    @Test func `no value can add a line`() throws {
        let text = try patched(calendar("X:1")) {
            ($0.title, $0.link, $0.recurrence) = ("a\r\nY:1", "b\nY:1", "c\nY:1")
        }
        #expect(try CalendarTodo(parsing: text)?.todo["Y"] == nil)
    }

    @Test func `reopening removes every sign of being done`() throws {
        let done = calendar("STATUS:COMPLETED", "PERCENT-COMPLETE:100", "COMPLETED:20270101T000000Z")
        #expect(try !patched(done) { $0.isCompleted = false }.contains("COMPLETE"))
    }

    @Test(arguments: ["Europe/Oslo", "America/Los_Angeles", "Australia/Lord_Howe", "Asia/Tokyo", "America/Sao_Paulo"])
    func `a written zone keeps the time of the real one`(name: String) throws {
        let real = try #require(Zone(named: name))
        let written = try #require(Zone(name: name, definition: Component(real, identifier: name)))
        let dates = stride(from: 1_200_000_000.0, to: 2_100_000_000, by: 500_000).map(Date.init(timeIntervalSince1970:))
        #expect(dates.allSatisfy { real.offset($0) == written.offset($0) })
    }
}
