import Foundation
import PosternCalendar
import PosternModel
import Testing

struct RepetitionTests {
    private let now: Date = Date(timeIntervalSince1970: 1_800_000_000)

    /// The due date after each tick, and `done` once the series has ended.
    private func ticks(_ count: Int, due: String?, rule: String) -> [String] {
        var todo = TodoContent()
        todo.due = due.flatMap { When(iso: $0) }
        todo.recurrence = rule
        return (0..<count).map { _ in
            todo = todo.completing(at: now, zone: .utc)
            return todo.isCompleted ? "done" : todo.due?.description ?? "none"
        }
    }

    @Test func `a to-do that does not repeat is completed`() {
        let done = TodoContent().completing(at: now, zone: .utc)
        #expect(done.isCompleted && done.completedAt == now)
    }

    @Test(arguments: [
        ("2027-01-31", "FREQ=MONTHLY", ["2027-02-28", "2027-03-31", "2027-04-30", "2027-05-31"]),
        ("2027-12-30", "FREQ=MONTHLY", ["2028-01-30", "2028-02-29", "2028-03-30", "2028-04-30"]),
        ("2026-12-29", "FREQ=MONTHLY;INTERVAL=2", ["2027-02-28", "2027-04-29", "2027-06-29"]),
        ("2028-02-29", "FREQ=YEARLY", ["2029-02-28", "2030-02-28", "2031-02-28", "2032-02-29"]),
        ("2027-03-04", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", ["2027-03-05", "2027-03-08"]),
        ("2027-03-01", "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH", ["2027-03-04", "2027-03-15", "2027-03-18"]),
        ("2027-03-01", "FREQ=DAILY;COUNT=3", ["2027-03-02", "2027-03-03", "done"]),
        ("2027-03-01T09:00", "FREQ=DAILY;UNTIL=20270302", ["2027-03-02T09:00:00", "done"]),
        ("2027-03-01T09:00Z", "FREQ=DAILY;UNTIL=20270303T085959Z", ["2027-03-02T09:00:00Z", "done"]),
        ("2027-03-01", "FREQ=HOURLY", ["2027-03-02"]),
        ("2027-03-01", "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", ["done"]),
        ("2027-03-01T09:00Z", "FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30", ["done"]),
        ("2027-03-01", "nonsense", ["done"]),
    ])
    func `ticking walks the series without drifting`(due: String, rule: String, expected: [String]) {
        #expect(ticks(expected.count, due: due, rule: rule) == expected)
    }

    @Test func `a time keeps to its zone's clock across summer time`() {
        #expect(
            ticks(1, due: "2027-03-27T08:00Z[Europe/Oslo]", rule: "FREQ=DAILY") == ["2027-03-28T07:00:00Z[Europe/Oslo]"]
        )
    }

    @Test(arguments: [("DAILY", "03-27", "03-29", "03-30"), ("WEEKLY", "03-21", "04-04", "04-11")])
    func `a time that summer time skips is late only once`(
        frequency: String, first: String, third: String, fourth: String
    ) {
        let times = ["03-28T01:30", "\(third)T00:30", "\(fourth)T00:30"].map { "2027-\($0):00Z[Europe/Oslo]" }
        #expect(ticks(3, due: "2027-\(first)T01:30Z[Europe/Oslo]", rule: "FREQ=\(frequency)") == times)
    }

    @Test func `with no date the series starts today`() {
        #expect(ticks(1, due: nil, rule: "FREQ=WEEKLY") == ["2027-01-22"])
    }

    @Test(arguments: ["FREQ=WEEKLY", "FREQ=WEEKLY;BYDAY=MO", "FREQ=WEEKLY;BYDAY=WE"])
    func `the start moves with the due date, whichever the rule is for`(rule: String) {
        var todo = TodoContent()
        (todo.start, todo.due, todo.recurrence) = (When(iso: "2027-03-01"), When(iso: "2027-03-03"), rule)
        let next = todo.completing(at: now, zone: .utc)
        #expect(next.start == When(iso: "2027-03-08") && next.due == When(iso: "2027-03-10") && !next.isCompleted)
    }

    @Test(arguments: [
        ("every month", "FREQ=MONTHLY"), ("every 2 weeks", "FREQ=WEEKLY;INTERVAL=2"),
        ("every weekday", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"), ("every Monday, Thursday", "FREQ=WEEKLY;BYDAY=MO,TH"),
        ("every 2 weeks on Friday", "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR"),
        ("every month on the last day", "FREQ=MONTHLY;BYMONTHDAY=-1"),
        ("every month on the 30th", "FREQ=MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1"),
        ("every month on the first Monday", "FREQ=MONTHLY;BYDAY=1MO"), ("every day for 5 times", "FREQ=DAILY;COUNT=5"),
        ("every year until 1 March 2030", "FREQ=YEARLY;UNTIL=20300301"),
        ("FREQ=YEARLY;BYWEEKNO=20", "FREQ=YEARLY;BYWEEKNO=20"),
    ])
    func `words and rules turn into each other`(words: String, rule: String) throws {
        #expect(try Repetition.rule(from: words) == rule)
        #expect(Repetition.words(for: rule) == words)
    }

    @Test(arguments: [
        ("Weekdays", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"), ("daily", "FREQ=DAILY"), ("rrule:freq=daily", "FREQ=DAILY"),
        ("every other fri", "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR"), ("thursdays and mondays", "FREQ=WEEKLY;BYDAY=MO,TH"),
    ])
    func `other spellings are read too`(words: String, rule: String) throws {
        #expect(try Repetition.rule(from: words) == rule)
    }

    @Test(arguments: ["", "every", "every 0 days", "often", "FREQ=SOMETIMES", "FREQ=DAILY\nX:1", "every day or so"])
    func `what is no repetition is refused`(text: String) {
        #expect(throws: RepetitionError.self) { try Repetition.rule(from: text) }
    }
}
