import Foundation
import PosternCalendar
import PosternModel
import Testing

/// It is 08:00 UTC on Friday 15 January 2027.
struct SeriesTests {
    private let now: Date = Date(timeIntervalSince1970: 1_800_000_000)

    private func todo(_ due: String, _ rule: String) -> TodoContent {
        var todo = TodoContent()
        todo.due = When(iso: due)
        todo.recurrence = rule
        return todo
    }

    private func next(_ todo: TodoContent, _ step: Series.Step = .tick) throws -> TodoContent {
        try #require(Series(todo, now: now, zone: .utc)).next(after: step)
    }

    @Test(arguments: [
        ("2027-02-01", "FREQ=MONTHLY", "2027-02-04", "2027-03-01"),
        ("2027-02-01", "FREQ=MONTHLY", "2027-01-29", "2027-03-01"),
        ("2027-01-15T08:00Z", "FREQ=DAILY", "2027-01-16", "2027-01-17T08:00Z"),
        ("2027-01-18", "FREQ=WEEKLY", "2027-01-26", "2027-02-01"),
    ])
    func `postponing one date leaves the series where it is`(due: String, rule: String, to: String, after: String)
        throws
    {
        let postponed = todo(due, rule).postponed(to: When(iso: to), in: .utc)
        #expect(postponed.postponedFrom == When(iso: due))
        #expect(try next(postponed) == todo(after, rule))
    }

    @Test func `postponing to a day keeps the time, and going back is no postponement`() {
        let daily = todo("2027-01-15T08:00Z", "FREQ=DAILY")
        let postponed = daily.postponed(to: When(iso: "2027-01-16"), in: .utc)
        #expect(postponed.due == When(iso: "2027-01-16T08:00Z"))
        #expect(postponed.postponed(to: When(iso: "2027-01-15"), in: .utc) == daily)
    }

    @Test(arguments: [
        ("2027-01-08", "FREQ=DAILY", "2027-01-15", "FREQ=DAILY"),
        ("2027-01-08", "FREQ=DAILY;COUNT=10", "2027-01-15", "FREQ=DAILY;COUNT=3"),
        ("2026-10-31", "FREQ=MONTHLY", "2027-01-31", "FREQ=MONTHLY"),
        ("2026-12-28", "FREQ=WEEKLY;INTERVAL=2", "2027-01-25", "FREQ=WEEKLY;INTERVAL=2"),
        ("2001-01-01T00:00:07Z", "FREQ=SECONDLY;INTERVAL=10", "2027-01-15T08:00:07Z", "FREQ=SECONDLY;INTERVAL=10"),
    ])
    func `catching up is one step`(due: String, rule: String, present: String, ruleAfter: String) throws {
        #expect(try next(todo(due, rule), .catchUp) == todo(present, ruleAfter))
    }

    @Test(arguments: [
        ("2027-01-31", "FREQ=MONTHLY", "2027-02-10", "2027-03-10"),
        ("2027-01-30", "FREQ=MONTHLY", "2027-02-10", "2027-03-10"),
        ("2027-01-31", "FREQ=MONTHLY", "2027-04-30", "2027-05-31"),
        ("2028-02-29", "FREQ=YEARLY", "2029-03-10", "2030-03-10"),
        ("2027-01-18", "FREQ=WEEKLY;BYDAY=MO", "2027-01-26", "2027-02-02"),
        ("2027-01-18", "FREQ=WEEKLY;BYDAY=MO,TH", "2027-01-26", "2027-01-28"),
    ])
    func `editing the date moves the series`(first: String, rule: String, edit: String, after: String) throws {
        let ticked = try next(todo(first, rule))
        var edited = ticked
        edited.due = When(iso: edit)
        #expect(try next(edited.following(editOf: ticked, in: .utc)).due == When(iso: after))
    }

    @Test func `taking a tick back undoes the skips after it, but no edit of the rule`() throws {
        let first = todo("2027-01-15", "FREQ=DAILY;COUNT=5")
        var later = try next(next(next(first), .skip), .skip)
        #expect(later.takingBack(first.finished(at: now), now: now, zone: .utc) == first)
        later.recurrence = "FREQ=DAILY;COUNT=9"
        #expect(later.takingBack(first.finished(at: now), now: now, zone: .utc).recurrence == later.recurrence)
    }

    @Test func `after completion a tick counts from today, and a skip from the date`() throws {
        let fern = todo("2027-01-04T18:00Z", "FREQ=DAILY;INTERVAL=3;X-FROM=DONE")
        #expect(try next(fern).due == When(iso: "2027-01-18T18:00Z"))
        #expect(try next(fern, .skip).due == When(iso: "2027-01-07T18:00Z"))
    }

    @Test(arguments: [
        ("FREQ=DAILY;COUNT=1", SeriesEnd.reachedLimit), ("FREQ=DAILY;INTERVAL=7;BYDAY=TU", .neverAgain),
        ("RSCALE=CHINESE;FREQ=YEARLY", .unreadableRule),
    ])
    func `a series that has no next date says why`(rule: String, end: SeriesEnd) {
        #expect(throws: end) { try next(todo("2027-01-04", rule)) }
    }

    @Test func `a reminder at a moment moves with a tick, a postponement and an edit`() throws {
        var weekly = todo("2027-01-18T12:00Z", "FREQ=WEEKLY")
        weekly.reminders = [.at(try #require(Date(iso: "2027-01-18T09:00Z"))), .due(offset: -60)]
        let postponed = weekly.postponed(to: When(iso: "2027-01-19"), in: .utc)
        var edited = postponed
        edited.due = When(iso: "2027-01-20T13:00Z")
        edited = edited.following(editOf: postponed, in: .utc)
        #expect(postponed.reminders.map(\.written) == ["2027-01-19T09:00:00Z", "1 minute before"])
        #expect(try next(postponed).reminders.first?.written == "2027-01-25T09:00:00Z")
        #expect(edited.reminders.first?.written == "2027-01-20T10:00:00Z")
        #expect(edited.postponedFrom == nil)
    }

    @Test(arguments: [
        ("15 minutes before", Reminder.due(offset: -900), "15 minutes before"),
        ("1h 30m before the start", .start(offset: -5400), "1 hour 30 minutes before the start"),
        ("at due time", .due(offset: 0), "when due"), ("a week after", .due(offset: 604_800), "1 week after"),
        ("tomorrow", .at(Date(timeIntervalSince1970: 1_800_090_000)), "2027-01-16T09:00:00Z"),
    ])
    func `a reminder is typed and said in words`(text: String, reminder: Reminder, words: String) throws {
        #expect(try Reminder(typed: text, now: now, zone: .utc) == reminder)
        #expect(reminder.written == words)
        #expect(Reminder(written: words) == reminder)
    }

    @Test(arguments: ["soon", "15 minutes", "before", "9999 weeks before"])
    func `what is no reminder is refused`(text: String) {
        #expect(throws: ReminderError.self) { try Reminder(typed: text, now: now, zone: .utc) }
    }

    @Test func `a day before is the same time on the clock, across summer time`() throws {
        let oslo = try #require(Zone(named: "Europe/Oslo"))
        let moment = Reminder.due(offset: -Day.seconds).moment(for: todo("2027-03-28T07:00Z", ""), in: oslo)
        #expect(moment == Date(iso: "2027-03-27T08:00Z"))
    }
}
