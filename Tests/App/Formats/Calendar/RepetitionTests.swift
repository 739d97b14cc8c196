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
        ("2029-07-16", "FREQ=YEARLY;BYWEEKNO=10", ["2030-03-04", "2031-03-03"]),
        ("2027-01-31", "FREQ=DAILY;BYMONTHDAY=-1", ["2027-02-28", "2027-03-31"]),
        ("2027-03-01T09:00", "FREQ=DAILY;BYHOUR=17,9", ["2027-03-01T17:00:00", "2027-03-02T09:00:00"]),
        ("2027-03-04", "FREQ=DAILY;INTERVAL=3;X-DAYS=WORKING", ["2027-03-09", "2027-03-12", "2027-03-17"]),
        ("2027-03-01T09:00", "FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=29", ["2028-02-29T00:00:00"]),
        ("2027-01-31", "RSCALE=GREGORIAN;FREQ=MONTHLY;BYMONTHDAY=31;SKIP=BACKWARD", ["2027-02-28", "2027-03-31"]),
        ("9999-12-31", "FREQ=DAILY", ["done"]),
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
        ("3 days after done", "FREQ=DAILY;INTERVAL=3;X-FROM=DONE"),
        ("every 3 working days", "FREQ=DAILY;INTERVAL=3;X-DAYS=WORKING"), ("every 2 hours", "FREQ=HOURLY;INTERVAL=2"),
        ("every month on the 1st and 15th", "FREQ=MONTHLY;BYMONTHDAY=1,15"),
        ("every month on the first and third Monday", "FREQ=MONTHLY;BYDAY=1MO,3MO"),
        ("every month on the last working day", "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1"),
        ("every year on 1 March", "FREQ=YEARLY;BYMONTH=3;BYMONTHDAY=1"),
        ("every year on the last Sunday of March", "FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3"),
        ("every Friday in June and July", "FREQ=WEEKLY;BYDAY=FR;BYMONTH=6,7"),
    ])
    func `words and rules turn into each other`(words: String, rule: String) throws {
        #expect(try Repetition.rule(from: words) == rule)
        #expect(Repetition.words(for: rule) == words)
    }

    @Test(arguments: [
        ("Weekdays", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"), ("daily", "FREQ=DAILY"), ("rrule:freq=daily", "FREQ=DAILY"),
        ("every other fri", "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR"), ("thursdays and mondays", "FREQ=WEEKLY;BYDAY=MO,TH"),
        ("every 2nd tuesday", "FREQ=MONTHLY;BYDAY=2TU"), ("every last friday", "FREQ=MONTHLY;BYDAY=-1FR"),
        ("every 15th", "FREQ=MONTHLY;BYMONTHDAY=15"), ("quarterly", "FREQ=MONTHLY;INTERVAL=3"),
        ("every 2nd week", "FREQ=WEEKLY;INTERVAL=2"), ("every! week", "FREQ=WEEKLY;X-FROM=DONE"),
        ("every last day of the month", "FREQ=MONTHLY;BYMONTHDAY=-1"),
        ("every second monday", "FREQ=MONTHLY;BYDAY=2MO"),
    ])
    func `other spellings are read too`(words: String, rule: String) throws {
        #expect(try Repetition.rule(from: words) == rule)
    }

    @Test(arguments: ["", "every", "every 0 days", "often", "FREQ=SOMETIMES", "FREQ=DAILY\nX:1", "every day or so"])
    func `what is no repetition is refused`(text: String) {
        #expect(throws: RepetitionError.self) { try Repetition.rule(from: text) }
    }

    @Test(arguments: [
        "FREQ=MONTHLY;BYDAY=MO;BYSETPOS=7", "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "every 30 February",
        "FREQ=SECONDLY;BYSECOND=1;BYSETPOS=2",
    ])
    func `a rule whose date never comes is refused`(text: String) {
        #expect(throws: RepetitionError(text: text, neverFalls: true)) { try Repetition.rule(from: text) }
    }

    @Test func `the date after until needs no year`() throws {
        let rule = try Repetition.rule(from: "daily until 3 March", today: Day(iso: "2027-01-15"))
        #expect(rule == "FREQ=DAILY;UNTIL=20270303")
    }

    @Test(arguments: [
        ("FREQ=YEARLY;BYWEEKNO=20;BYDAY=MO", "every year on Monday in the 20th week"),
        ("FREQ=DAILY;BYHOUR=17,9;BYMINUTE=0", "every day at 09:00 and 17:00"),
        ("FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13", "every month on the 13th if it is Friday"),
        ("FREQ=YEARLY;BYYEARDAY=100,-2", "every year on the 100th and 2nd last day of the year"),
        ("FREQ=WEEKLY;BYDAY=TU,TH;BYSETPOS=2", "every week on Tuesday, Thursday (only the second of these)"),
    ])
    func `any rule is said in words, and is edited as it is where those cannot be read back`(
        rule: String, words: String
    ) {
        #expect(Repetition.words(for: rule) == words)
        #expect(Repetition.editableText(for: rule) == rule)
    }
}
