import Foundation
import PosternModel
import PosternTestSupport
import Testing

@testable import PosternStore

struct TodoFilterTests {
    /// Noon on 1 March, eight hours behind UTC.
    private let now = Date(timeIntervalSince1970: 1_803_931_200)
    private let zone = Zone { _ in -8 * 3600 }

    private func add(
        _ title: String, due: String? = nil, parent: String? = nil, done: Bool = false, to fixture: Fixture
    ) async throws {
        var todo = TodoContent()
        todo.title = title
        todo.due = due.flatMap { When(iso: $0) }
        todo.parent = parent
        todo.isCompleted = done
        try await fixture.store.write { [todo] in
            _ = try $0.items.add(todo, to: fixture.local.id, uuid: title, modified: $0.now)
        }
    }

    /// Reads a row at a time in both directions, and checks that every way of reading agrees.
    private func titles(_ view: TodoFilter, in fixture: Fixture, completedLast: Bool = false) throws -> [String] {
        let listing = Listing.todos(
            in: fixture.all, filter: view, includingCompleted: true, completedLast: completedLast, now: now, zone: zone)
        return try fixture.store.read { reader throws in
            let rows = try reader.listings.rows(of: listing, from: .top, limit: 99)
            for (index, row) in rows.enumerated() {
                #expect(
                    try reader.listings.rows(of: listing, from: .after(row.place), limit: 99)
                        == Array(rows[(index + 1)...]))
                #expect(
                    try reader.listings.rows(of: listing, from: .before(row.place), limit: 99) == Array(rows[..<index]))
                #expect(try reader.listings.row(of: listing, id: row.id) == row)
            }
            #expect(
                try reader.listings.count(of: listing) == rows.count
                    && reader.listings.ids(of: listing) == rows.map(\.id))
            return rows.map { String(repeating: ">", count: $0.depth) + $0.title }
        }
    }

    @Test func `views follow the local calendar`() async throws {
        let fixture = try await Fixture()
        for (title, due) in [
            ("tomorrow", "2027-03-02"), ("tonight", "2027-03-02T06:00:00Z"), ("today", "2027-03-01"),
            ("this morning", "2027-03-01T16:00:00Z"), ("last night", "2027-03-01T06:00:00Z"), ("some day", nil),
        ] { try await add(title, due: due, to: fixture) }
        try await add("finished", due: "2027-02-01", done: true, to: fixture)
        #expect(try titles(.today, in: fixture) == ["last night", "today", "this morning", "tonight"])
        #expect(try titles(.overdue, in: fixture) == ["last night", "this morning"])
        #expect(try titles(.upcoming, in: fixture) == ["tomorrow"])
        #expect(try titles(.done, in: fixture) == ["finished"])
        #expect(
            try titles(.all, in: fixture) == [
                "finished", "last night", "today", "this morning", "tonight", "tomorrow", "some day",
            ])
        let listing = Listing.todos(in: fixture.all, includingCompleted: true)
        for (query, count) in [("due:today", 3), ("due:none", 1), ("due:2027-03-02", 1), ("due:overdue is:open", 2)] {
            #expect(
                try fixture.store.read {
                    try $0.search.ids(matching: SearchQuery(query), in: listing, now: now, zone: zone)
                }.count
                    == count)
        }
    }

    @Test(arguments: [TodoFilter.all, .today])
    func `finished ones can follow all that are open`(view: TodoFilter) async throws {
        let fixture = try await Fixture()
        try await add("done today", due: "2027-03-01", done: true, to: fixture)
        try await add("done this morning", due: "2027-03-01T16:00:00Z", done: true, to: fixture)
        try await add("tonight", due: "2027-03-02T06:00:00Z", to: fixture)
        #expect(try titles(view, in: fixture, completedLast: true) == ["tonight", "done today", "done this morning"])
    }

    @Test func `subtasks follow their parent, whichever came first`() async throws {
        let fixture = try await Fixture()
        try await add("grandchild", parent: "child", to: fixture)
        try await add("other", due: "2027-04-01", to: fixture)
        try await add("child", due: "2027-05-01", parent: "parent", to: fixture)
        try await add("parent", due: "2027-03-05", to: fixture)
        #expect(try titles(.all, in: fixture) == ["parent", ">child", ">>grandchild", "other"])
        try await fixture.store.write { try $0.items.delete(TodoContent.self, ItemID(rawValue: 4)) }
        #expect(try titles(.all, in: fixture) == ["other", "child", ">grandchild"])
    }

    @Test func `a cycle of parents hides nothing`() async throws {
        let fixture = try await Fixture()
        for (title, parent) in [("tail", "a"), ("a", "b"), ("b", "a"), ("self", "self")] {
            try await add(title, parent: parent, to: fixture)
        }
        #expect(try titles(.all, in: fixture) == ["a", ">tail", ">b", "self"])
    }

    @Test(arguments: 1...5)
    func `a view's count stays the number of its rows through any edits`(seed: Int) async throws {
        let fixture = try await Fixture()
        try await fixture.store.write { [now] transaction in
            var random = SeededGenerator(seed: seed)
            for step in 1...300 {
                let id = ItemID(rawValue: .random(in: 1...min(step, 100), using: &random))
                if step <= 100 { try transaction.items.add(TodoContent(), to: fixture.all[step % 2]) }
                let date = now + .random(in: -300_000...300_000, using: &random)
                let current = try transaction.reader.items.stored(TodoContent.self, id)
                var todo = current.item.content
                todo.due =
                    [nil, .moment(date), .day(WallTime(date).day), .floating(WallTime(date))].randomElement(
                        using: &random) ?? nil
                todo.isCompleted = step % 3 == 0
                try transaction.items.write(todo, isDeleted: step % 7 == 0, over: current)
            }
        }
        for view in [TodoFilter.today, .upcoming, .overdue] {
            let listing = Listing.todos(in: fixture.all, filter: view, includingCompleted: true, now: now, zone: zone)
            let (count, ids) = try fixture.store.read {
                (try $0.listings.count(of: listing), try $0.listings.ids(of: listing))
            }
            #expect(count == ids.count)
            #expect(count > 5)
        }
    }
}
