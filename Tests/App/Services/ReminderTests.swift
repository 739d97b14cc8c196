import Foundation
import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternTestApp
import Testing

/// It is noon UTC on Friday 15 January 2027.
@MainActor
struct ReminderTests {
    private func reminded(_ title: String, due: String, _ offsets: Int...) -> TodoContent {
        todo(title, due: due) { $0.reminders = offsets.map { .due(offset: $0 * 60) } }
    }

    private func ringing(in app: TestApp, afterMinutes minutes: Int = 0) async throws -> [String] {
        app.clock.advance(by: .seconds(minutes * 60))
        return try await app.services.todos.reminders.takeDue(in: app.visible).map(\.title)
    }

    private func next(in app: TestApp) throws -> String? {
        try app.services.todos.reminders.next(in: app.visible).readNow()?.iso
    }

    private func change(in app: TestApp, _ edit: @escaping @Sendable (inout TodoContent) -> Void) async throws {
        try await app.write { try $0.items.change(TodoContent.self, id(1), edit) }
    }

    @Test func `each rings once, at its time, and two that are late ring as one`() async throws {
        let app = try await TestApp.with(todos: [reminded("Call", due: "2027-01-15T13:00:00Z", -30, -10, 0)])
        #expect(try await ringing(in: app, afterMinutes: 29) == [])
        #expect(try await ringing(in: app, afterMinutes: 1) == ["Call"])
        #expect(try await ringing(in: app) == [])
        #expect(try next(in: app) == "2027-01-15T12:50:00Z")
        #expect(try await ringing(in: app, afterMinutes: 9000) == ["Call"])
        #expect(try next(in: app) == nil)
    }

    @Test func `a day follows the person's zone, and a moment does not`() async throws {
        let todos = [reminded("Moment", due: "2027-01-16T10:00:00Z", 0), reminded("Day", due: "2027-01-16", 9 * 60)]
        let app = try await TestApp.with(todos: todos, zone: #require(TimeZone(secondsFromGMT: -8 * 3600)))
        #expect(try next(in: app) == "2027-01-16T10:00:00Z")
        #expect(try await ringing(in: app, afterMinutes: 23 * 60) == ["Moment"])
        #expect(try next(in: app) == "2027-01-16T17:00:00Z")
    }

    @Test func `a first sync rings none that is over a day old, or was dismissed elsewhere`() async throws {
        let app = try await TestApp.with()
        var dismissed = reminded("Dismissed", due: "2027-01-15T11:00:00Z", 0)
        dismissed.acknowledged = Date(iso: "2027-01-15T11:01:00Z")
        let todos = [
            reminded("Years", due: "2019-01-01", 0), reminded("Yesterday", due: "2027-01-14T11:00:00Z", 0), dismissed,
            reminded("Just now", due: "2027-01-15T11:50:00Z", 0),
        ]
        try await app.write { [account = app.account] transaction in
            try transaction.withOrigin(.sync) { for todo in todos { try transaction.items.add(todo, to: account) } }
        }
        #expect(try await ringing(in: app) == ["Just now"])
        #expect(try next(in: app) == nil)
    }

    @Test func `it moves with the date, and taking the move back does not ring it again`() async throws {
        let app = try await TestApp.with(todos: [reminded("Call", due: "2027-01-15T12:00:00Z", 0)])
        #expect(try await ringing(in: app) == ["Call"])
        try await change(in: app) { $0.due = When(iso: "2027-01-16T12:00:00Z") }
        #expect(try next(in: app) == "2027-01-16T12:00:00Z")
        try await change(in: app) { $0.due = When(iso: "2027-01-15T12:00:00Z") }
        #expect(try next(in: app) == nil)
    }

    @Test func `one that is ticked or deleted does not ring, even if it was snoozed`() async throws {
        let app = try await TestApp.with(todos: [reminded("Call", due: "2027-01-15T13:00:00Z", 0)])
        try await app.services.todos.reminders.snooze([id(1)], until: TestApp.now + 600)
        #expect(try next(in: app) == "2027-01-15T12:10:00Z")
        try await change(in: app) { $0.isCompleted = true }
        #expect(try next(in: app) == nil)
        try await change(in: app) { $0.isCompleted = false }
        #expect(try next(in: app) == "2027-01-15T13:00:00Z")
        try await app.write { try $0.items.delete(TodoContent.self, id(1)) }
        #expect(try next(in: app) == nil)
    }

    @Test func `a date that the person moves to the past does not ring, but a reminder typed there does`() async throws
    {
        let app = try await TestApp.with(todos: [reminded("Call", due: "2027-01-16T12:00:00Z", 0)])
        try await change(in: app) { $0.due = When(iso: "2027-01-15T08:00:00Z") }
        #expect(try await ringing(in: app) == [])
        try await change(in: app) { $0.reminders = [.due(offset: -60)] }
        #expect(try await ringing(in: app) == ["Call"])
    }

    @Test func `a repeating to-do rings on each of its dates`() async throws {
        var pills = reminded("Pills", due: "2027-01-15T12:00:00Z", 0)
        pills.recurrence = "FREQ=DAILY"
        let app = try await TestApp.with(todos: [pills])
        #expect(try await ringing(in: app) == ["Pills"])
        try await app.services.todos.setDone(
            true, app.services.todos.items.require(id(1), in: app.state.loggedInAccounts))
        #expect(try await ringing(in: app) == [])
        #expect(try await ringing(in: app, afterMinutes: 24 * 60) == ["Pills"])
    }

    private func pills(due: String, rule: String = "FREQ=DAILY", offset: Int = 0) -> TodoContent {
        var pills = reminded("Pills", due: due, offset)
        pills.recurrence = rule
        return pills
    }

    @Test func `a series that is left unticked rings for each later date, and once after days away`() async throws {
        let app = try await TestApp.with(todos: [pills(due: "2027-01-15T12:10:00Z", offset: -10)])
        #expect(try await ringing(in: app) == ["Pills"])
        #expect(try next(in: app) == "2027-01-16T12:00:00Z")
        #expect(try await ringing(in: app, afterMinutes: 24 * 60) == ["Pills"])
        #expect(try await ringing(in: app) == [])
        #expect(try await ringing(in: app, afterMinutes: 400 * 24 * 60 + 5) == ["Pills"])
        #expect(try await ringing(in: app) == [])
        #expect(try next(in: app) == "2028-02-21T12:00:00Z")
    }

    @Test(arguments: [ChangeOrigin.edit, .sync])
    func `moving on to a date that has rung does not ring it again, or end the ringing`(origin: ChangeOrigin)
        async throws
    {
        let app = try await TestApp.with(todos: [pills(due: "2027-01-15T12:00:00Z")])
        #expect(try await ringing(in: app, afterMinutes: 2 * 24 * 60 + 5) == ["Pills"])
        for due in ["2027-01-16T12:00:00Z", "2027-01-17T12:00:00Z"] {
            try await app.write { transaction in
                try transaction.withOrigin(origin) {
                    try transaction.items.change(TodoContent.self, id(1)) { $0.due = When(iso: due) }
                }
            }
            #expect(try await ringing(in: app) == [])
            #expect(try next(in: app) == "2027-01-18T12:00:00Z")
        }
    }

    @Test(arguments: [("2027-01-14T09:01:00Z", ["Pills"]), ("2027-01-15T09:01:00Z", [])])
    func `an old series that arrives rings for today, unless that was dismissed`(dismissed: String, rung: [String])
        async throws
    {
        let app = try await TestApp.with()
        var series = pills(due: "2019-01-01", offset: 9 * 60)
        series.acknowledged = Date(iso: dismissed)
        try await app.write { [account = app.account, series] transaction in
            try transaction.withOrigin(.sync) { _ = try transaction.items.add(series, to: account) }
        }
        #expect(try await ringing(in: app) == rung)
        #expect(try next(in: app) == "2027-01-16T09:00:00Z")
    }

    @Test func `the ringing follows the rule as it is edited, and ends with it`() async throws {
        let app = try await TestApp.with(todos: [reminded("Pills", due: "2027-01-15T12:00:00Z", 0)])
        #expect(try await ringing(in: app) == ["Pills"])
        try await change(in: app) { $0.recurrence = "FREQ=HOURLY;INTERVAL=8;COUNT=2" }
        #expect(try await ringing(in: app) == [])
        #expect(try next(in: app) == "2027-01-15T20:00:00Z")
        #expect(try await ringing(in: app, afterMinutes: 8 * 60) == ["Pills"])
        #expect(try next(in: app) == nil)
    }
}
