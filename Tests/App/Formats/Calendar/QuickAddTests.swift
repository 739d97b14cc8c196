import Foundation
import PosternCalendar
import PosternModel
import PosternTestSupport
import Testing

struct QuickAddTests {
    /// Friday 15 January 2027, 09:00 in Oslo.
    private let now: Date = Date(timeIntervalSince1970: 1_800_000_000)
    private let oslo: Zone

    init() throws {
        oslo = try #require(Zone(named: "Europe/Oslo"))
    }

    @Test(arguments: [
        ("today", "2027-01-15"), ("Tomorrow 9am", "2027-01-16T08:00Z[Europe/Oslo]"), ("fri", "2027-01-22"),
        ("sat", "2027-01-16"), ("next sat", "2027-01-23"), ("in 3 days", "2027-01-18"), ("next month", "2027-02-15"),
        ("in 2 hours", "2027-01-15T10:00Z[Europe/Oslo]"), ("1 March", "2027-03-01"), ("Jan 2nd", "2028-01-02"),
        ("29 feb", "2028-02-29"), ("July 4, 2027 at 5:30 pm", "2027-07-04T15:30Z[Europe/Oslo]"),
        ("8am", "2027-01-16T07:00Z[Europe/Oslo]"), ("12am tomorrow", "2027-01-15T23:00Z[Europe/Oslo]"),
        ("2027-03-01", "2027-03-01"), ("2027-03-01 15:00", "2027-03-01T14:00Z[Europe/Oslo]"),
        ("2027-03-01T09:00:00Z", "2027-03-01T09:00Z"), ("13/04/2027", "2027-04-13"), ("04/13/2027", "2027-04-13"),
        ("04/04/2027", "2027-04-04"), ("3.4.2027", "2027-04-03"),
        ("Mon, 01 Mar 2027 09:00:00 +0100", "2027-03-01T08:00Z"),
    ])
    func `dates are read as people type them`(text: String, expected: String) throws {
        #expect(try DateReader(now: now, zone: oslo).read(text) == When(iso: expected))
    }

    @Test(arguments: [
        ("03/04/2027", "3 April 2027 or 4 March 2027"), ("30 February", "not on the calendar"),
        ("2027-02-30", "not on the calendar"), ("in 9999 years", "not on the calendar"), ("25:00", "not a date"),
        ("", "not a date"), ("tomorrow maybe", "not a date"),
    ])
    func `a date that is unclear is never guessed at`(text: String, message: String) {
        let error = #expect(throws: DateError.self) { try DateReader(now: now, zone: oslo).read(text) }
        #expect(error?.description.contains(message) == true)
    }

    @Test func `one line gives a whole to-do`() {
        let quick = QuickAdd("Pay rent tomorrow 9am !1 #home @\"Our flat\" every month", now: now, zone: oslo)
        var expected = TodoContent()
        (expected.title, expected.priority, expected.tags, expected.list) = ("Pay rent", 1, ["home"], "Our flat")
        (expected.due, expected.recurrence) = (When(iso: "2027-01-16T08:00Z[Europe/Oslo]"), "FREQ=MONTHLY")
        #expect(quick.todo == expected && quick.problem == nil)
    }

    @Test(arguments: [
        "Buy sun cream", "Write weekly report", "Fix bug #123", "Mail sam@example.org", "Add 1/2 cup", "Read 1984",
        "Check every room", "Cut a 3\" nail", "Upgrade to 1.2.10", "Wow !", "May I", "Plan Black Friday sale",
        "Prepare Monday meeting", "Look at 3 flats", "Paint every 2nd plank", "Read Guardian Weekly",
        "Check every second room", "Meet on the 3rd floor", "Read the 3rd", "Write end of month report",
        "Send EOM figures", "Watch Saturday Night Live", "Watch Tonight Show", "Buy morning paper",
        "Plan Black Friday morning",
    ])
    func `ordinary words stay in the title`(text: String) {
        var expected = TodoContent()
        expected.title = text
        #expect(QuickAdd(text, now: now, zone: oslo).todo == expected)
    }

    @Test(arguments: [
        ("Watch \"Friday #13\" sun", "Watch Friday #13", "2027-01-17"),
        ("Move Monday meeting by tuesday", "Move Monday meeting", "2027-01-19"),
        ("Call tomorrow about rent at 17:00", "Call about rent", "2027-01-16T16:00Z[Europe/Oslo]"),
        ("Stand-up every weekday 8:30", "Stand-up", "2027-01-18T07:30Z[Europe/Oslo]"),
        ("Call mum tomorrow at 9", "Call mum", "2027-01-16T08:00Z[Europe/Oslo]"),
        ("Call mum at 5", "Call mum", "2027-01-15T16:00Z[Europe/Oslo]"),
        ("Call mum Monday about rent", "Call mum about rent", "2027-01-18"),
        ("Call tonight", "Call", "2027-01-15T20:00Z[Europe/Oslo]"),
        ("Call at 8 tonight", "Call", "2027-01-15T19:00Z[Europe/Oslo]"),
        ("Call tonight about rent at 8", "Call about rent", "2027-01-15T19:00Z[Europe/Oslo]"),
        ("Call tomorrow morning", "Call", "2027-01-16T08:00Z[Europe/Oslo]"),
        ("Call tomorrow morning at 6", "Call", "2027-01-16T05:00Z[Europe/Oslo]"),
        ("Call this afternoon", "Call", "2027-01-15T13:00Z[Europe/Oslo]"),
        ("Call friday evening 7:30", "Call", "2027-01-22T18:30Z[Europe/Oslo]"),
        ("Pay end of month", "Pay", "2027-01-31"), ("Pay by the end of the month", "Pay", "2027-01-31"),
        ("Pay eom", "Pay", "2027-01-31"), ("Pay on the 3rd", "Pay", "2027-02-03"),
        ("Meet at 5 on the 3rd floor", "Meet on the 3rd floor", "2027-01-15T16:00Z[Europe/Oslo]"),
        ("Bins every other tue", "Bins", "2027-01-19"), ("Ship 2027-03-01T09:00Z", "Ship", "2027-03-01T09:00Z"),
    ])
    func `the date is taken out of the title`(text: String, title: String, due: String) {
        let todo = QuickAdd(text, now: now, zone: oslo).todo
        #expect(todo.title == title && todo.due == When(iso: due))
    }

    @Test(arguments: [
        ("Book club every 2nd tuesday 7pm", "Book club", "FREQ=MONTHLY;BYDAY=2TU", "2027-02-09T18:00Z[Europe/Oslo]"),
        ("Water fern 3 days after done", "Water fern", "FREQ=DAILY;INTERVAL=3;X-FROM=DONE", "2027-01-15"),
        ("Pay VAT quarterly starting 7 Feb", "Pay VAT", "FREQ=MONTHLY;INTERVAL=3", "2027-02-07"),
        ("Rent every 20th until 1 June", "Rent", "FREQ=MONTHLY;BYMONTHDAY=20;UNTIL=20270601", "2027-01-20"),
        ("Gym every mon until march", "Gym", "FREQ=WEEKLY;BYDAY=MO;UNTIL=20270301", "2027-01-18"),
        ("Run every morning", "Run", "FREQ=DAILY", "2027-01-16T08:00Z[Europe/Oslo]"),
        ("Run every monday evening at 7", "Run", "FREQ=WEEKLY;BYDAY=MO", "2027-01-18T18:00Z[Europe/Oslo]"),
        ("Pill every day at 8am ending Feb 10", "Pill", "FREQ=DAILY;UNTIL=20270210", "2027-01-16T07:00Z[Europe/Oslo]"),
        ("Stretch every 2 hours", "Stretch", "FREQ=HOURLY;INTERVAL=2", "2027-01-15T09:00Z[Europe/Oslo]"),
    ])
    func `a rule is taken out of the title, and gives the first date`(
        text: String, title: String, rule: String, due: String
    ) {
        let todo = QuickAdd(text, now: now, zone: oslo).todo
        #expect(todo.title == title)
        #expect(todo.recurrence == rule)
        #expect(todo.due == When(iso: due))
    }

    @Test(arguments: [("Europe/Oslo", "2027-03-28T07:00Z"), ("Asia/Tokyo", "2027-03-28T00:00Z")])
    func `a series keeps to the clock of a zone that has no name`(name: String, next: String) throws {
        let nameless = Zone(offset: try #require(Zone(named: name)).offset)
        let todo = QuickAdd("Pill 27 March 9am every day", now: now, zone: nameless).todo
        #expect(todo.completing(at: now, zone: .utc).due?.date(in: .utc) == Date(iso: next))
    }

    @Test func `an unclear date is a problem, and stays in the title`() {
        let quick = QuickAdd("Dentist 03/04/2027", now: now, zone: oslo)
        #expect(quick.todo.title == "Dentist 03/04/2027" && quick.todo.due == nil)
        #expect(quick.problem?.contains("3 April 2027 or 4 March 2027") == true)
    }

    @Test(arguments: ["Run every day until yesterday", "Run every mon until tomorrow"])
    func `a series that ends before it begins is a problem`(text: String) {
        #expect(QuickAdd(text, now: now, zone: oslo).problem?.contains("before it begins") == true)
    }

    @Test func `a line with no title is a problem, but an empty one is not yet`() {
        #expect(QuickAdd("tomorrow !1", now: now, zone: oslo).problem?.contains("title") == true)
        #expect(QuickAdd(" ", now: now, zone: oslo).problem == nil)
    }

    @Test(arguments: 1...3)
    func `any line gives a to-do that can be stored and ticked`(seed: Int) {
        let pieces = """
            every other 0 2 31st 9999 day weeks month year weekday on the last first fri feb 29 in at 9am 23:59 pm +1400 \
            until for times 9999-12-31 0001-01-01T00:00 03/04/2027 1-mar-27 " “ #a @ !1 ! , \u{301} : 😀 ٣
            """.split(separator: " ")
        var random = SeededGenerator(seed: seed)
        for _ in 0..<400 {
            let line = (0..<7).compactMap { _ in pieces.randomElement(using: &random) }.joined(separator: " ")
            let todo = QuickAdd(line, now: now, zone: oslo).todo
            for due in [todo.due, todo.completing(at: now, zone: oslo).due].compactMap(\.self) {
                #expect(When(fieldValue: due.fieldValue)?.fieldValue == due.fieldValue, "\(line)")
            }
        }
    }
}
