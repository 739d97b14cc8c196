import PosternKit
import PosternKitTesting
import PosternModel
import PosternServices
import PosternTestApp
import Testing

/// It is noon on Friday 15 January 2027.
@MainActor
struct PlanningTests {
    private func start(_ view: TodoFilter = .all, _ todos: [TodoContent], columns: Int = 80) async throws -> (
        TestApp, Driver
    ) {
        let app = try await TestApp.with(todos: todos)
        app.services.places.navigation.state.front = .todo
        app.services.places.navigation.state[.todo].place = .todos(view)
        return (app, await app.start(columns: columns))
    }

    /// The list's lines, without the cursor, the boxes or the padding before a column.
    private func rows(_ driver: Driver) -> [String] {
        driver.lines.dropFirst(4).dropLast(2).filter { !$0.isEmpty }.map { line in
            let text = line.dropFirst().replacing("[ ] ", with: "")
            return text.prefix { $0 == " " } + text.split(separator: " ").joined(separator: " ")
        }
    }

    @Test func `a start puts a to-do under Later and out of the counts, until its day`() async throws {
        let (app, driver) = try await start(
            .all, [todo("Tax") { $0.list = "Home" }, todo("Sweep") { $0.list = "Home" }], columns: 110)
        await driver.type("B", "tomorrow", .enter)
        #expect(driver.lines[0].contains("To-dos 1"))
        #expect(driver.words.contains("Later 1 All 1"))
        #expect(driver.words.contains("Home 1"))
        #expect(driver.words.contains("under Later until Sat 16 Jan 2027"))

        await driver.type("]", "]")
        #expect(driver.words.contains("1 more under Later"))

        await driver.type("v", "g", .enter)
        app.clock.advance(by: .seconds(12 * 3600))
        await driver.wait { driver.lines[0].contains("To-dos 2") && driver.words.contains("Today 1") }
        #expect(driver.words.contains("Tax Home started"))
    }

    @Test func `a start after the due date is refused while it is typed`() async throws {
        let (app, driver) = try await start(.all, [todo("Tax", due: "2027-01-20")])
        await driver.type("B", "1 March", .enter)
        #expect(driver.words.contains("“Tax” is due before then, on 20 Jan 2027."))
        #expect(try app.todos()[0].start == nil)
    }

    @Test func `Upcoming has a heading for each day, and a new to-do goes to the cursor's`() async throws {
        let (_, driver) = try await start(
            .upcoming,
            [
                todo("Market", due: "2027-01-16"), todo("Tea", due: "2027-01-16T16:00:00Z"),
                todo("Tax", due: "2028-01-31"),
            ])
        await driver.type("G", "n", "Post it", .enter)
        #expect(rows(driver) == ["Tomorrow · Sat 16 Jan", "Market", "Tea 16:00", "Mon 31 Jan 2028", "Tax", "Post it"])
    }

    @Test func `Done goes by when things were done`() async throws {
        let (app, driver) = try await start(
            .all, [todo("First", due: "2027-02-01"), todo("Second", due: "2027-03-01")])
        await driver.type(.space)
        app.clock.advance(by: .seconds(25 * 3600))
        await driver.type(.space, "]")
        #expect(
            rows(driver) == ["Today · Sat 16 Jan", "[✓] Second 13:00", "Yesterday · Fri 15 Jan", "[✓] First 12:00"])
    }

    @Test func `a date is picked from the calendar, and keeps the time that was typed`() async throws {
        let (app, driver) = try await start(.all, [todo("Dentist")])
        await driver.type("D", "tomorrow 9am", .tab)
        #expect(driver.screen.contains("[16]"))
        await driver.type(.pageDown, .down, .right, .enter)
        #expect(try app.todos()[0].due?.date(in: .utc).iso == "2027-02-24T09:00:00Z")
    }

    @Test func `the form offers the calendar on a date`() async throws {
        let (app, driver) = try await start(.all, [todo("Dentist", due: "2027-03-05T09:30:00Z")])
        await driver.type("e")
        #expect(!driver.screen.contains("calendar"))
        await driver.type(.enter, .control("x"), .down, .enter, .control("s"))
        #expect(try app.todos()[0].due?.date(in: .utc).iso == "2027-03-12T09:30:00Z")
    }

    @Test func `to-dos are indented, folded and outdented, each step undone alone`() async throws {
        let (_, driver) = try await start(.all, ["House", "Paint", "Roof", "Other"].map { todo($0) })
        await driver.type(">")
        #expect(driver.words.contains("no to-do above it"))
        await driver.type(.down, "x", "x", ">")
        #expect(rows(driver) == ["House 0/2", "    Paint", "    Roof", "Other"])
        await driver.type(.up, "{")
        #expect(rows(driver) == ["House 0/2", "    Roof", "    Paint", "Other"])
        await driver.type("z")
        #expect(rows(driver) == ["▸ House 0/2", "Other"])
        #expect(driver.selectedLine.contains("House"))
        await driver.type("z", .down, "<")
        #expect(rows(driver) == ["House 0/1", "    Paint", "Roof", "Other"])
        await driver.type("u")
        #expect(rows(driver) == ["House 0/2", "    Roof", "    Paint", "Other"])
    }

    @Test func `moving a to-do sorts its view by hand, and the cursor goes with it`() async throws {
        let (app, driver) = try await start(
            .all, ["A", "B", "C"].map { title in todo(title) { $0.created = TestApp.now } })
        await driver.type("G", "{")
        #expect(driver.words.contains("All is sorted by hand now"))
        await driver.type("{", "{")
        #expect(rows(driver) == ["C", "A", "B"])
        await driver.type(.down, "}")
        #expect(rows(driver) == ["C", "B", "A"])
        #expect(try Set(app.todos().map(\.order)).count == 3)
        await driver.type("S", "title", .enter)
        #expect(rows(driver) == ["A", "B", "C"])
        #expect(driver.words.contains("All by title"))
    }

    @Test func `the first move keeps the order that is on screen, and so does taking it back`() async throws {
        let todos = [todo("Aaa", due: "2027-03-20"), todo("Bbb", due: "2027-03-10"), todo("Ccc", due: "2027-03-05")]
        let (app, driver) = try await start(.all, todos)
        await driver.type("{")
        #expect(try app.services.todos.outline.order(of: .all) == .due)
        await driver.type("G", "{")
        #expect(rows(driver).map { $0.prefix(3) } == ["Ccc", "Aaa", "Bbb"])
        await driver.type("u")
        #expect(rows(driver).map { $0.prefix(3) } == ["Ccc", "Bbb", "Aaa"])
    }

    @Test func `keeping an order that edits hundreds asks first`() async throws {
        let todos = (1...300).map { number in
            todo("T\(number + 100)") { $0.due = .day(Day(number: 22_000 - number)) }
        }
        let (app, driver) = try await start(.all, todos)
        await driver.type("}")
        #expect(driver.words.contains("Keeping this order edits 299 to-dos"))
        await driver.type(.escape)
        #expect(try app.todos().allSatisfy { $0.order == nil })
        await driver.type("}", .enter)
        await driver.wait { driver.words.contains("All is sorted by hand now") }
        #expect(rows(driver).prefix(3).map { $0.prefix(4) } == ["T399", "T400", "T398"])
    }

    @Test(arguments: [
        ([1, 2, 3], 0), ([5, 5, 5], 0), ([90, 10, 20, 30], 1), ([10, 90, 20, 30], 1), ([1, 9, 2, 3], 3),
    ])
    func `an order is kept by changing few numbers`(positions: [Int], changes: Int) {
        let siblings = positions.enumerated().map { ManualOrder.Sibling(id: id($0 + 1), position: $1) }
        let changed = ManualOrder.positions(adopting: siblings)
        let result = siblings.map { changed[$0.id] ?? $0.position }
        #expect(result == result.sorted())
        #expect(changed.count == changes)
    }

    @Test func `an idle screen shows and counts each to-do as overdue when its time passes`() async throws {
        let todos = [todo("Call", due: "2027-01-15T12:30:00Z"), todo("Meet", due: "2027-01-15T13:00:00Z")]
        let (app, driver) = try await start(.all, todos, columns: 110)
        #expect(!driver.words.contains("! today"))
        app.clock.advance(by: .seconds(31 * 60))
        await driver.wait { driver.words.contains("Overdue 1") }
        #expect(driver.words.contains("! today 12:30"))
        await app.services.workspace.refresh()
        app.clock.advance(by: .seconds(30 * 60))
        await driver.wait { driver.words.contains("Overdue 2") }
        #expect(driver.words.contains("! today 13:00"))
    }

    @Test func `moving among hundreds made in one second changes few of them`() async throws {
        let (app, driver) = try await start(
            .all, (1...300).map { number in todo("T\(number)") { $0.created = TestApp.now } })
        await driver.type(.down, "}", "}")
        #expect(rows(driver).prefix(5) == ["T1", "T3", "T4", "T2", "T5"])
        #expect(try app.todos().count { $0.order != nil } <= 4)
    }

    @Test func `a subtask shown alone names its parent`() async throws {
        let (_, driver) = try await start(.all, [todo("Move house")])
        await driver.type("+", "Pack today", .enter, "v", "g", .enter)
        #expect(rows(driver) == ["↳ Pack ‹ Move house today"])
    }

    @Test(arguments: [(0, [true, true]), (1, [true, false]), (2, [false, false])])
    func `ticking a parent asks about its open steps`(button: Int, expected: [Bool]) async throws {
        let (app, driver) = try await start(.all, [todo("Move house")])
        await driver.type("+", "Pack", .enter, .space)
        #expect(driver.words.contains("1 open subtask"))
        await driver.type(.key(.right, times: button), .enter)
        await driver.settle()
        #expect(try app.todos().map(\.isCompleted) == expected)
    }

    @Test func `priority, tags and list go to all that are marked, each as one step of undo`() async throws {
        let tagged = todo("A") { $0.tags = ["deep work", "old"] }
        let (app, driver) = try await start(.all, [tagged, todo("B") { $0.list = "Garden" }])
        await driver.type("X", "#", "de", .tab, "-o", .tab, .enter)
        #expect(try app.todos().map(\.tags) == [["deep work"], ["deep work"]])
        await driver.type("X", "@", "g", .tab, .enter)
        #expect(try app.todos().map(\.list) == ["Garden", "Garden"])
        await driver.type("X", "!", "x", .enter)
        #expect(driver.words.contains("A priority is a number"))
        await driver.type(.backspace, "1", .enter)
        #expect(rows(driver) == ["!! A #deep work !1", "!! B #deep work !1"])
        await driver.type("u", "u")
        #expect(try app.todos().map(\.priority) == [nil, nil])
        #expect(try app.todos().map(\.list) == [nil, "Garden"])
    }
}
