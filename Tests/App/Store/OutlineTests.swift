import Foundation
import PosternModel
import PosternTestSupport
import Testing

@testable import PosternStore

struct OutlineTests {
    /// Noon on 1 March 2027, eight hours behind UTC.
    private let now = Date(timeIntervalSince1970: 1_803_931_200)
    private let zone = Zone { _ in -8 * 3600 }
    private let fixture: Fixture

    init() async throws { fixture = try await Fixture() }

    @discardableResult
    private func add(
        _ title: String, start: String? = nil, parent: String? = nil, _ edit: (inout TodoContent) -> Void = { _ in }
    )
        async throws -> ItemID
    {
        var todo = TodoContent()
        todo.title = title
        todo.start = start.flatMap { When(iso: $0) }
        todo.parent = parent
        edit(&todo)
        return try await fixture.store.write { [todo] in try $0.items.add(todo, to: fixture.local.id, uuid: title) }
    }

    private func listing(_ view: TodoFilter, done: Bool = true, days: Double = 0, reader: Reader) throws -> Listing<
        TodoRow
    > {
        try reader.outline.listing(
            of: view, in: fixture.all, includingCompleted: done, now: now + days * 86_400, zone: zone)
    }

    /// Also checks that the counters, and reading from any row, agree with reading from the top.
    private func rows(_ view: TodoFilter, done: Bool = true, days: Double = 0) throws -> [TodoRow] {
        try fixture.store.read { reader throws in
            let listing = try listing(view, done: done, days: days, reader: reader)
            let rows = try reader.listings.rows(of: listing, from: .top, limit: 999)
            #expect(try reader.listings.count(of: listing) == rows.count, "\(view)")
            for (index, row) in rows.enumerated() {
                #expect(try reader.listings.index(of: row.place, in: listing) == index)
                #expect(
                    try reader.listings.rows(of: listing, from: .after(row.place), limit: 1).first
                        == rows.dropFirst(index + 1).first)
                #expect(try reader.listings.row(of: listing, id: row.id) == row)
            }
            return rows
        }
    }

    private func titles(_ view: TodoFilter, days: Double = 0) throws -> [String] {
        try rows(view, days: days).map { String(repeating: ">", count: $0.depth) + $0.title }
    }

    @Test func `one that has not started waits under Later with its steps, and joins Today on its day`() async throws {
        try await add("trip", start: "2027-03-03") { $0.list = "Home" }
        try await add("pack", parent: "trip") { $0.list = "Home" }
        try await add("tonight", start: "2027-03-02T06:00:00Z")
        try await add("tomorrow", start: "2027-03-02T09:00:00Z")
        try await add("whenever")
        #expect(try titles(.later) == ["tomorrow", "trip", ">pack"])
        #expect(try titles(.today) == ["tonight"])
        #expect(try titles(.all) == ["tonight", "whenever"])
        #expect(try titles(.list("Home")) == [])

        #expect(try titles(.later, days: 2) == [])
        #expect(try titles(.today, days: 2) == ["trip", "tonight", "tomorrow"])
        #expect(try titles(.list("Home"), days: 2) == ["trip", ">pack"])
    }

    @Test func `a fold hides subtasks only while their parent is there to unfold`() async throws {
        let house = try await add("house")
        try await add("paint", parent: "house")
        try await add("buy", parent: "paint")
        try await add("elsewhere", parent: "house") { $0.list = "Work" }
        try await fixture.store.write { try $0.outline.setFolded(true, house) }
        #expect(try titles(.all) == ["house", "elsewhere"])
        try await fixture.store.write { try $0.items.change(TodoContent.self, house) { $0.isCompleted = true } }
        #expect(try titles(.all) == ["paint", ">buy", "elsewhere", "house"])
    }

    @Test func `progress follows ticks, deletions and a change of parent`() async throws {
        try await add("house")
        let steps = [
            try await add("a", parent: "house"), try await add("b", parent: "house"),
            try await add("c", parent: "house"),
        ]
        try await fixture.store.write { try $0.items.change(TodoContent.self, steps[0]) { $0.isCompleted = true } }
        #expect(try rows(.all)[0].progress == .init(done: 1, total: 3))
        try await fixture.store.write { try $0.items.delete(TodoContent.self, steps[1]) }
        #expect(try rows(.all)[0].progress == .init(done: 1, total: 2))
        try await fixture.store.write { try $0.items.change(TodoContent.self, steps[0]) { $0.parent = nil } }
        #expect(try rows(.all)[0].progress == .init(done: 0, total: 1))
    }

    @Test func `each list has its own order, which later edits keep`() async throws {
        for (title, priority, order) in [("Éclair", 5, 3), ("apple", 9, 2), ("Zest", 1, 1)] {
            try await add(title) {
                $0.list = "Shop"
                $0.priority = priority
                $0.order = order
            }
        }
        try await fixture.store.write { transaction in
            try transaction.outline.setOrder(.title, of: .list("Shop"))
            try transaction.outline.setOrder(.manual, of: .all)
        }
        try await add("core", parent: "apple") { $0.list = "Shop" }
        try await add("bun") { $0.list = "Shop" }
        #expect(try titles(.list("Shop")) == ["apple", ">core", "bun", "Éclair", "Zest"])
        #expect(try titles(.all) == ["Zest", "apple", ">core", "Éclair", "bun"])
        try await fixture.store.write { try $0.outline.setOrder(.priority, of: .all) }
        #expect(try titles(.all) == ["Zest", "Éclair", "apple", ">core", "bun"])
    }

    @Test func `the record of a tick is in Done and in no list`() async throws {
        try await add("bins")
        try await add("tick") {
            $0.isCompleted = true
            $0.tickOf = "bins"
        }
        #expect(try titles(.all) == ["bins"])
        #expect(try titles(.done) == ["tick"])
    }

    @Test(arguments: 1...4) func `every view's count stays true through any edits`(seed: Int) async throws {
        try await fixture.store.write { [now] transaction in
            var random = SeededGenerator(seed: seed)
            for number in 1...40 {
                try transaction.items.add(TodoContent(), to: fixture.all[number % 2], uuid: "\(number)")
            }
            for step in 1...200 {
                let id = ItemID(rawValue: .random(in: 1...40, using: &random))
                let date = now + .random(in: -200_000...200_000, using: &random)
                let current = try transaction.reader.items.stored(TodoContent.self, id)
                var todo = current.item.content
                todo.start = [nil, nil, .moment(date), .day(WallTime(date).day)].randomElement(using: &random) ?? nil
                todo.due = step % 4 == 0 ? .moment(date + 90_000) : nil
                todo.parent = String(Int.random(in: 1...70, using: &random))
                todo.list = step % 5 == 0 ? nil : "Home"
                todo.tags = step % 2 == 0 ? ["a", "b"] : []
                todo.isCompleted = step % 6 == 0
                try transaction.items.write(todo, isDeleted: step % 11 == 0, over: current)
                if step % 3 == 0 { try transaction.outline.update() }
                if step % 9 == 0 { try transaction.outline.setFolded(true, id) }
                if step == 100 { try transaction.outline.setOrder(TodoOrder.allCases[seed - 1], of: .list("Home")) }
            }
        }
        for view in [TodoFilter.today, .later, .all, .list("Home"), .tag("a")] {
            #expect(try !rows(view).isEmpty)
            #expect(try rows(view, done: false).allSatisfy { !$0.isCompleted })
        }
        let counted = try fixture.store.read {
            try $0.outline.laterCounts(by: .list, in: fixture.all, now: now, zone: zone)
        }
        #expect(try counted["Home"] == rows(.later).count { $0.list == "Home" })
    }

    @Test(arguments: TodoOrder.allCases)
    func `a page and its count cost no more among ten times as many`(order: TodoOrder) async throws {
        var steps: [Int] = []
        for size in [500, 5000] {
            let fixture = try await Fixture()
            try await fixture.store.write { transaction in
                for number in 1...size {
                    var todo = TodoContent()
                    todo.list = "List \(number % 5)"
                    todo.tags = number > size - 60 ? ["rare"] : []
                    todo.start = number % 7 == 0 ? When(iso: "2027-04-01") : nil
                    try transaction.items.add(todo, to: fixture.local.id)
                }
                try transaction.outline.update()
                for view in [TodoFilter.all, .list("List 1")] { try transaction.outline.setOrder(order, of: view) }
            }
            let cost: Int? = try fixture.store.read { reader throws in
                for view in [TodoFilter.all, .list("List 1"), .later, .tag("rare")] {
                    let listing = try reader.outline.listing(
                        of: view, in: fixture.all, includingCompleted: true, now: now, zone: zone)
                    let page = try reader.listings.rows(of: listing, from: .top, limit: 20)
                    #expect(try reader.listings.rows(of: listing, from: .after(page[19].place), limit: 20).count == 20)
                    #expect(try reader.listings.count(of: listing) > 40)
                }
                return try reader.database.value("SELECT sum(nstep) FROM sqlite_stmt")
            }
            steps.append(try #require(cost))
        }
        #expect(steps[1] < steps[0] * 11 / 10)
    }

    @Test func `the to-dos of format 1 are placed as new ones are`() async throws {
        let folder = try TemporaryFolder()
        let old = try Store(folder: folder.path, migrations: [Schema.migrations[0]]) { [now] in now }
        try old.read { _ in }
        try Database(path: old.path).run(
            script: """
                INSERT INTO accounts (kind, name, user, capabilities) VALUES ('local', 'sam', 'sam', '{}');
                INSERT INTO todos (account, uuid, modified, title, completed, start, tags, parent, notes, path) VALUES
                    (1, 'a', 0, 'trip', 0, '2027-03-05', 'x', NULL, '', '0000000001'),
                    (1, 'b', 0, 'pack', 0, NULL, '', 'a', '', '00000000010000000002'),
                    (1, 'c', 0, 'book', 1, NULL, '', 'a', '', '00000000010000000003'),
                    (1, 'd', 0, 'fly', 0, '2027-03-06T10:00:00Z', '', 'b', '', '000000000100000000020000000004');
                """)
        let accounts = [AccountID(rawValue: 1)]
        try Store(folder: folder.path).read { reader throws in
            let later = Listing.todos(in: accounts, filter: .later, includingCompleted: false, now: now, zone: zone)
            let rows = try reader.listings.rows(of: later, from: .top, limit: 9)
            #expect(rows.map(\.start?.description) == ["2027-03-05", "2027-03-05", "2027-03-06T10:00:00Z"])
            #expect(rows.map(\.depth) == [0, 1, 2])
            #expect(rows.map(\.parentTitle) == [nil, "trip", "pack"])
            #expect(rows[0].progress == .init(done: 1, total: 2))
            #expect(try reader.listings.count(of: later) == 3)
            #expect(try reader.outline.laterCounts(by: .tag, in: accounts, now: now, zone: zone) == ["x": 1])
        }
    }
}
