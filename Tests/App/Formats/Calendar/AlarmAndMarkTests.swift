import Foundation
import PosternCalendar
import PosternModel
import Testing

private func alarm(_ lines: String...) -> String { (["BEGIN:VALARM"] + lines + ["END:VALARM"]).joined(separator: "\n") }

private func override(_ day: String, _ line: String) -> String {
    "BEGIN:VTODO\nUID:u\nRECURRENCE-ID;VALUE=DATE:\(day)\n\(line)\nEND:VTODO\n"
}

struct AlarmTests {
    @Test(arguments: [
        ("TRIGGER:-PT15M", "15 minutes before"), ("TRIGGER;RELATED=END:-P1DT2H", "1 day 2 hours before"),
        ("TRIGGER;RELATED=START:PT0S", "at the start"),
        ("TRIGGER;VALUE=DATE-TIME:20270301T080000Z", "2027-03-01T08:00:00Z"),
    ])
    func `an alarm is a reminder, and is written as it is read`(trigger: String, words: String) throws {
        let todo = try content(of: calendar("DUE:20270301T090000Z", alarm(trigger)))
        #expect(todo.reminders.map(\.written) == [words])
        #expect(try CalendarTodo(todo, uid: "u", original: nil, modified: Date()).content() == todo)
    }

    @Test func `an alarm at a moment moves with the due date, and keeps all else`() throws {
        func ringing(at time: String) -> String {
            alarm("ACTION:AUDIO", "TRIGGER;VALUE=DATE-TIME:\(time)", "X-WR-ALARMUID:7", "REPEAT:2", "DURATION:PT5M")
        }
        let text = try patched(calendar("DUE:20270301T090000Z", ringing(at: "20270301T080000Z"))) {
            $0 = $0.postponed(to: When(iso: "2027-03-04"), in: .utc)
        }
        #expect(text.replacing("\r\n", with: "\n").contains(ringing(at: "20270304T080000Z")))
    }

    @Test func `taking the reminders away leaves an alarm that rings at a place`() throws {
        let atHome = alarm("TRIGGER;VALUE=DATE-TIME:19760401T005545Z", "X-APPLE-PROXIMITY:ARRIVE")
        let text = try patched(calendar("DUE:20270301", alarm("TRIGGER:-PT5M"), atHome)) { $0.reminders = [] }
        #expect(text.contains("X-APPLE-PROXIMITY:ARRIVE"))
        #expect(!text.contains("-PT5M"))
    }

    @Test func `an alarm stays with the due date when the to-do gains a start`() throws {
        let text = try patched(calendar("DUE:20270301", alarm("TRIGGER:-PT5M"))) { $0.start = When(iso: "2027-02-01") }
        #expect(try content(of: text).reminders == [.due(offset: -300)])
    }

    @Test func `the last dismissal and the order are read`() throws {
        let todo = try content(
            of: calendar(
                "X-MOZ-LASTACK:20270301T070000Z", "X-APPLE-SORT-ORDER:-42",
                alarm("TRIGGER:-PT5M", "ACKNOWLEDGED:20270301T085600Z")))
        #expect(todo.acknowledged == Date(iso: "2027-03-01T08:56Z"))
        #expect(todo.order == -42)
    }
}

struct MarkedDateTests {
    private let now: Date = Date(timeIntervalSince1970: 1_800_000_000)
    private let twoDone: String = override("20261214", "STATUS:COMPLETED") + override("20261221", "STATUS:CANCELLED")

    private func weekly(_ extra: String = "X:1", rule: String = "", overrides: String = "") -> String {
        calendar("DUE;VALUE=DATE:20261214", "RRULE:FREQ=WEEKLY" + rule, extra, before: overrides)
    }

    @Test func `dates that are done or excluded are passed over`() throws {
        let original = weekly("EXDATE;VALUE=DATE:20270104,20270201", rule: ";COUNT=9", overrides: twoDone)
        #expect(try content(of: original).due == When(iso: "2026-12-28"))
        let ticked = try content(of: original).completing(at: now, zone: .utc)
        #expect(ticked.due == When(iso: "2027-01-11"))
        #expect(ticked.recurrence == "FREQ=WEEKLY;COUNT=5")
        #expect(try content(of: patched(original) { $0 = ticked }) == ticked)
    }

    @Test func `an edit of the title leaves the marks and the first date alone`() throws {
        let text = try patched(weekly(overrides: twoDone)) { $0.title = "New" }
        #expect(text.contains("DUE;VALUE=DATE:20261214"))
        #expect(try content(of: text).due == When(iso: "2026-12-28"))
    }

    @Test func `a series whose every date is done is done, and can be opened again`() throws {
        let original = weekly(rule: ";COUNT=2", overrides: twoDone)
        #expect(try content(of: original).isCompleted)
        #expect(try !content(of: patched(original) { $0 = $0.reopened }).isCompleted)
    }

    @Test func `moving a to-do to an excluded date takes that exclusion away`() throws {
        let text = try patched(weekly("EXDATE;VALUE=DATE:20261221,20270104")) { $0.due = When(iso: "2026-12-21") }
        #expect(try content(of: text).due == When(iso: "2026-12-21"))
        #expect(text.contains("EXDATE;VALUE=DATE:20270104\r\n"))
    }

    @Test func `an override that moves the date is a postponement, and a tick closes it`() throws {
        let original = weekly(overrides: override("20261214", "DUE;VALUE=DATE:20261216"))
        #expect(try content(of: original).due == When(iso: "2026-12-16"))
        let later = try patched(original) { $0 = $0.postponed(to: When(iso: "2026-12-17"), in: .utc) }
        #expect(later.contains("DUE;VALUE=DATE:20261214"))
        #expect(try content(of: later).due == When(iso: "2026-12-17"))
        let ticked = try patched(later) { $0 = $0.completing(at: now, zone: .utc) }
        #expect(try content(of: ticked).due == When(iso: "2026-12-21"))
        #expect(ticked.contains("STATUS:COMPLETED"))
    }

    @Test func `a postponement is kept until another program moves the date`() throws {
        let text = try patched(weekly()) { $0 = $0.postponed(to: When(iso: "2026-12-16"), in: .utc) }
        #expect(try content(of: text).postponedFrom == When(iso: "2026-12-14"))
        #expect(try content(of: text.replacing("DATE:20261216", with: "DATE:20261223")).postponedFrom == nil)
    }

    @Test func `the rule that other programs see has no part of Postern's own`() throws {
        let rule = "FREQ=DAILY;INTERVAL=3;X-DAYS=WORKING;X-FROM=DONE"
        let text = try patched(weekly()) { $0.recurrence = rule }
        #expect(text.contains("RRULE:FREQ=DAILY;INTERVAL=3\r\n"))
        #expect(try content(of: text).recurrence == rule)
    }

    @Test(arguments: [
        ("PERCENT-COMPLETE:100", true), ("STATUS:IN-PROCESS\nCOMPLETED:20270101T000000Z", true),
        ("STATUS:NEEDS-ACTION\nCOMPLETED:20270101T000000Z", false), ("PERCENT-COMPLETE:50", false),
    ])
    func `each way of saying done is heeded`(lines: String, isDone: Bool) throws {
        #expect(try content(of: calendar(lines)).isCompleted == isDone)
    }
}
