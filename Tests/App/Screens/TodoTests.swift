import PosternKit
import PosternKitTesting
import PosternModel
import PosternTestApp
import Testing

@MainActor
struct TodoTests {
    @Test func `quick add shows what it understood before Enter`() async throws {
        let app = try await TestApp.with()
        let driver = await app.start(columns: 100)
        await driver.type("2", "n", "Pay rent tomorrow 9am !1 #home every month")
        #expect(driver.screen.contains("Pay rent · Sat 16 Jan 2027 09:00 · every month · !1 · #home · in sam"))
        await driver.type(.enter, .space)
        #expect(
            try driver.screen.contains("next due Tue 16 Feb 2027 09:00") && app.todos().map(\.isCompleted) == [false])
    }

    @Test func `an ambiguous date is not guessed at`() async throws {
        let app = try await TestApp.with()
        let driver = await app.start(columns: 100)
        await driver.type("2", "n", "Dentist 03/04/2027", .enter)
        #expect(try driver.screen.contains("3 April 2027 or 4 March 2027") && app.todos() == [])
    }

    @Test func `Today rolls over at midnight`() async throws {
        let app = try await TestApp.with(todos: [todo("Market", due: "2027-01-16")])
        let driver = await app.start()
        await driver.type("2", "v", "/", "today", .enter)
        #expect(driver.screen.contains("Nothing is due today"))
        app.clock.advance(by: .seconds(12 * 3600))
        await driver.settle()
        #expect(driver.selectedLine.contains("Market") && driver.selectedLine.hasSuffix("today"))
    }

    @Test func `a subtask stands beneath its parent, on its list, and goes with it`() async throws {
        let app = try await TestApp.with(todos: [todo("Move house") { $0.list = "Home" }, todo("Other")])
        let driver = await app.start()
        await driver.type("2", "+", "Pack", .enter)
        #expect(driver.lines[5].hasPrefix("     [ ] Pack") && driver.lines[5].contains("Home"))
        await driver.type("d")
        #expect(try app.todos().map(\.title) == ["Other"])
    }

    @Test func `the form reads back the dates that it shows, and refuses a due date before the start`() async throws {
        let app = try await TestApp.with(todos: [
            todo("A", due: "2027-03-05T09:30:00Z") { $0.start = When(iso: "2027-03-01") }
        ])
        let driver = await app.start()
        await driver.type("2", "[", "e", .enter, .backspace, "5", .control("s"))
        #expect(try app.todos()[0].due?.date(in: .utc).iso == "2027-03-05T09:35:00Z")
        await driver.type("e", .enter, .control("u"), "20 February", .control("s"))
        #expect(driver.words.contains("cannot be due before it starts"))
    }

    @Test func `a to-do made from a post opens that post`() async throws {
        let app = try await TestApp.with(posts: [
            post("Rye", body: "Soak it first.") { $0.link = "https://blog.example/rye" }
        ])
        let driver = await app.start()
        await driver.type("t", "2", .enter, .enter)
        #expect(
            driver.stack == ["TodoListScreen", "TodoDetailScreen", "PostDetailScreen"]
                && driver.screen.contains("Soak it first."))
        #expect(try app.todos().map(\.link) == ["https://blog.example/rye"])
    }

    @Test func `quick add finds a list in any case, and says when it would make one`() async throws {
        let app = try await TestApp.with(todos: [todo("File") { $0.list = "Work" }])
        let driver = await app.start()
        await driver.type("2", "n", "Call @wor")
        #expect(driver.screen.contains("@wor (new list)"))
        await driver.type("k", .enter)
        #expect(try app.todos().map(\.list) == ["Work", "Work"])
    }

    @Test func `subtasks follow their parent to another list`() async throws {
        let app = try await TestApp.with(todos: [todo("Move house")])
        let driver = await app.start()
        await driver.type("2", "+", "Pack", .enter, "e", .enter, .enter, .enter, "Home", .control("s"))
        #expect(try app.todos().map(\.list) == ["Home", "Home"])
    }

    @Test func `a due date before the start is refused on the line too`() async throws {
        let app = try await TestApp.with(todos: [todo("A") { $0.start = When(iso: "2027-03-01") }])
        let driver = await app.start()
        await driver.type("2", "[", "D", "20 February", .enter)
        #expect(try driver.words.contains("would be due before it starts") && app.todos()[0].due == nil)
    }

    @Test func `a read-only list is marked, offers no change, and says why at once`() async throws {
        let app = try await TestApp.with(todos: [todo("File") { $0.list = "Team" }])
        try await app.write { [account = app.account] in
            try $0.servers.setLists([RemoteList(name: "Team", isReadOnly: true)], in: account)
        }
        let driver = await app.start()
        await driver.type("2", "v", "/", "team", .enter)
        #expect(driver.selectedLine.contains("File (read-only)"))
        #expect(!driver.screen.contains("tick") && !driver.screen.contains("n new"))
        await driver.type("D")
        #expect(driver.words.contains("The list Team is read-only"))
        await driver.type(.enter, "n", "Call", .enter)
        #expect(try driver.words.contains("The list Team is read-only") && app.todos().count == 1)
    }
}
