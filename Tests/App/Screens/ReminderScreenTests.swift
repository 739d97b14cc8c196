import Foundation
import PosternKit
import PosternKitTesting
import PosternModel
import PosternServices
import PosternTestApp
import Testing

/// It is noon on Friday 15 January 2027.
@MainActor
struct ReminderScreenTests {
    private let app: TestApp
    private let driver: Driver

    init() async throws {
        app = try await TestApp.with(todos: [todo("Call Bo", due: "2027-01-15T13:00:00Z")])
        driver = await app.start()
        await driver.type("2", "R", "15 minutes before", .enter)
    }

    private func waitForBell(afterMinutes minutes: Int, number: Int) async {
        app.clock.advance(by: .seconds(minutes * 60))
        await driver.wait { driver.terminal.bellCount == number }
    }

    @Test func `a reminder rings at its time, and again when it is snoozed`() async throws {
        #expect(driver.words.contains("rings Fri 15 Jan 2027 12:45"))
        await waitForBell(afterMinutes: 45, number: 1)
        #expect(driver.words.contains("Call Bo (due today 13:00)"))
        await driver.type(.enter)
        await driver.wait { driver.words.contains("Snoozed until today 12:55") }
        await waitForBell(afterMinutes: 10, number: 2)
        await driver.click(on: "[ Tick ]")
        await driver.wait { driver.words.contains("Ticked “Call Bo”") }
        #expect(try app.todos().map(\.isCompleted) == [true])
    }

    @Test func `it takes no keys from a line that is being typed`() async throws {
        await driver.type("n", "Buy")
        await waitForBell(afterMinutes: 45, number: 1)
        await driver.type(" milk", .enter)
        #expect(try app.todos().map(\.title) == ["Call Bo", "Buy milk"])
        #expect(driver.words.contains("Snooze 10 min"))
    }

    @Test func `in the editor it is a remark, and the alert waits`() async throws {
        await driver.type("e")
        await waitForBell(afterMinutes: 45, number: 1)
        #expect(driver.lines.last?.contains("Reminder: Call Bo") == true)
        await driver.type(.escape)
        #expect(driver.words.contains("Snooze 10 min"))
    }

    @Test func `one that counts from a date needs a date`() async throws {
        await driver.type("n", "Someday", .enter, "R", "when due", .enter)
        #expect(driver.words.contains("There is no date to count from"))
    }

    @Test func `the form refuses one that has no date too`() async throws {
        await driver.type("N", "Someday", .tab, .tab, .tab, .tab, .tab, .tab, "when due", .control("s"))
        #expect(driver.words.contains("There is no date to count from"))
        #expect(try app.todos().count == 1)
    }

    @Test func `a series with only a start, ticked elsewhere while its alert stands, does not move on twice`()
        async throws
    {
        await driver.type("e", .tab, .control("u"), .control("s"), "R", .control("u"), "none", .enter)
        let todos = app.services.todos
        _ = try await todos.items.edit(app.todos()[0]) { todo in
            todo.start = .moment(TestApp.now + 3600)
            todo.recurrence = "FREQ=DAILY"
        }
        await driver.type("R", "at the start", .enter)
        await waitForBell(afterMinutes: 60, number: 1)
        _ = try await todos.setDone(true, todos.items.require(id(1), in: app.state.loggedInAccounts))
        await driver.click(on: "[ Tick ]")
        await app.services.finishWriting()
        let series = try #require(app.todos().first { $0.tickOf == nil })
        #expect(series.due == nil)
        #expect(series.start == .moment(TestApp.now + 90_000))
    }
}
