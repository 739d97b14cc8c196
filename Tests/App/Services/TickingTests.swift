import Foundation
import PosternModel
import PosternServices
import PosternTestApp
import PosternTestSupport
import Testing

@testable import PosternStore

/// It is noon on Friday 15 January 2027.
@MainActor
struct TickingTests {
    private func app(due: String = "2027-01-15", rule: String = "FREQ=WEEKLY") async throws -> TestApp {
        try await TestApp.with(todos: [todo("Clean", due: due) { $0.recurrence = rule }])
    }

    private func select(_ numbers: Int..., in app: TestApp) throws -> Selection<TodoContent> {
        let accounts = app.state.loggedInAccounts
        return try #require(try app.services.todos.items.selection(of: Set(numbers.map(id)), in: accounts).readNow())
    }

    private func content(_ number: Int, in app: TestApp) throws -> TodoContent {
        try select(number, in: app).first.content
    }

    private func done(in app: TestApp) throws -> [ItemID] {
        try app.store.read { try $0.listings.ids(of: .todos(in: app.visible, filter: .done, includingCompleted: true)) }
    }

    @Test func `each tick is in Done with its date, and one undo takes it back`() async throws {
        let app = try await app()
        for _ in 1...2 { try await app.services.todos.setDone(true, select(1, in: app)) }
        #expect(try done(in: app).count == 2)
        #expect(try app.todos().map(\.id) == [id(1)])
        #expect(try content(3, in: app).due == When(iso: "2027-01-22"))
        #expect(try content(3, in: app).completedAt == TestApp.now)
        _ = try await app.services.undo.go(.undo)
        #expect(try done(in: app) == [id(2)])
        #expect(try content(1, in: app).due == When(iso: "2027-01-22"))
    }

    @Test(arguments: [1, 2])
    func `reopening the to-do or its tick takes the tick back`(number: Int) async throws {
        let app = try await app(rule: "FREQ=WEEKLY;COUNT=3")
        let before = try content(1, in: app)
        try await app.services.todos.setDone(true, select(1, in: app))
        try await app.services.todos.setDone(false, select(number, in: app))
        #expect(try content(1, in: app) == before)
        #expect(try done(in: app).isEmpty)
    }

    @Test func `reopening an earlier tick makes a to-do of it, and leaves the series`() async throws {
        let app = try await app()
        for _ in 1...2 { try await app.services.todos.setDone(true, select(1, in: app)) }
        try await app.services.todos.setDone(false, select(2, in: app))
        #expect(try content(1, in: app).due == When(iso: "2027-01-29"))
        #expect(try content(4, in: app) == todo("Clean", due: "2027-01-15"))
    }

    @Test func `steps open again and move on, even when they are ticked with their parent`() async throws {
        let app = try await app()
        let parent = try select(1, in: app).first.uuid
        try await app.write { [account = app.account] in
            try $0.items.add(todo("Mop", due: "2027-01-14") { $0.parent = parent }, to: account)
        }
        try await app.services.todos.setDone(true, select(1, 2, in: app))
        #expect(try content(2, in: app) == todo("Mop", due: "2027-01-21") { $0.parent = parent })
    }

    @Test func `what is beneath a step with a rule of its own follows that step`() async throws {
        let app = try await app()
        for (number, rule) in [(1, "FREQ=DAILY"), (2, nil)] {
            let parent = try select(number, in: app).first.uuid
            var step = todo("Step", due: "2027-01-15") { $0.parent = parent }
            step.recurrence = rule
            try await app.write { [account = app.account, step] in try $0.items.add(step, to: account) }
        }
        try await app.services.todos.setDone(true, select(1, in: app))
        #expect(try content(3, in: app).due == When(iso: "2027-01-15"))
        try await app.services.todos.setDone(true, select(2, in: app))
        #expect(try content(3, in: app).due == When(iso: "2027-01-16"))
    }

    @Test func `a rule that ends before its first date is refused`() async throws {
        let app = try await app()
        let todo = try select(1, in: app).first
        await #expect(throws: (any Error).self) {
            _ = try await app.services.todos.items.edit(todo) { $0.recurrence = "FREQ=DAILY;UNTIL=20270114" }
        }
        #expect(try content(1, in: app) == todo.content)
    }

    @Test func `a tick says when the to-do is still behind, and catching up leaves no ticks`() async throws {
        let app = try await app(due: "2027-01-08", rule: "FREQ=DAILY")
        let outcome = try await app.services.todos.setDone(true, select(1, in: app))
        #expect(try outcome.entries.map(\.result) == [.moved(to: #require(When(iso: "2027-01-09")), isBehind: true)])
        _ = try await app.services.todos.catchUp(select(1, in: app))
        #expect(try content(1, in: app).due == When(iso: "2027-01-15"))
        #expect(try done(in: app).count == 1)
        #expect(try await app.services.todos.catchUp(select(1, in: app)).unchanged == 1)
    }

    @Test func `a rule that cannot be followed does not end its series`() async throws {
        let app = try await app(rule: "RSCALE=HEBREW;FREQ=YEARLY")
        #expect(try await app.services.todos.setDone(true, select(1, in: app)).hasRefusal)
        #expect(try !content(1, in: app).isCompleted)
    }

    @Test func `the record of a tick is never sent`() async throws {
        let app = try TestApp()
        let server = try await app.connect(todos: #"[{"id": 1, "userId": 1, "title": "Clean", "completed": false}]"#)
        _ = try await app.services.todos.items.edit(select(1, in: app).first) { $0.recurrence = "FREQ=DAILY" }
        try await app.services.todos.setDone(true, select(1, in: app))
        _ = try await app.services.todos.items.edit(select(2, in: app).first) { $0.title = "Cleaned" }
        #expect(try done(in: app) == [id(2)])
        #expect(try app.store.read { try $0.outbox.count(in: app.visible) } == 0)
        withExtendedLifetime(server) {}
    }

    @Test func `what format 1 kept only in a to-do's text is read into its fields`() async throws {
        let folder = try TemporaryFolder()
        let old = try Store(folder: folder.path, migrations: [Schema.migrations[0]]) { Date() }
        try Database(path: old.path).run(
            script: """
                INSERT INTO accounts (kind, name, user, capabilities) VALUES ('caldav', 'dav', 'sam',
                    '{"kinds":{"todo":{"fields":["title"],"serverSetFields":[],"isWritable":true,"hasTrash":false}},
                    "postStatuses":[],"moderatesComments":false}');
                INSERT INTO todos (account, uuid, remoteID, modified, title, completed, due, recurrence, tags, notes, original)
                VALUES (1, 'u', '/u.ics', 7, 'Edited', 0, '2026-12-14', 'FREQ=WEEKLY', '', '', 'BEGIN:VCALENDAR
                BEGIN:VTODO
                UID:u
                DUE;VALUE=DATE:20261214
                RRULE:FREQ=WEEKLY
                EXDATE;VALUE=DATE:20261214
                X-APPLE-SORT-ORDER:5
                BEGIN:VALARM
                TRIGGER:-PT15M
                END:VALARM
                END:VTODO
                END:VCALENDAR');
                INSERT INTO outbox (kind, item, account, state, onServer, unfinished, base)
                VALUES ('todo', 1, 1, 'waiting', 1, 0, '{"title":"Old","due":"2026-12-14","recurrence":"FREQ=WEEKLY"}');
                """)

        let store = try Store(folder: folder.path, upgrade: .fromCalendarText)
        let item = try store.read { try $0.items.stored(TodoContent.self, id(1)).item }
        let base = try store.read { try $0.outbox.entry(of: $0.items.stored(TodoContent.self, id(1))).base }
        let fields = try store.read { try $0.accounts.account(item.account).capabilities[.todo]?.sentFields }
        #expect(item.reminders == [.due(offset: -900)])
        #expect(item.order == 5)
        #expect(item.due == When(iso: "2026-12-21"))
        #expect(item.modified.wholeSeconds == 7)
        #expect(base?.differences(from: item.content) == [.title])
        #expect(fields?.contains(.reminders) == true)
    }
}
