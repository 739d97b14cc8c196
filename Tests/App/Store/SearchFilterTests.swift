import Foundation
import PosternModel
import Testing

@testable import PosternStore

struct SearchFilterTests {
    /// Noon on 1 March 2027, eight hours behind UTC.
    private let now = Date(timeIntervalSince1970: 1_803_931_200)
    private let zone = Zone { _ in -8 * 3600 }

    private func todo(_ title: String, _ edit: (inout TodoContent) -> Void = { _ in }) -> TodoContent {
        var todo = TodoContent()
        todo.title = title
        edit(&todo)
        return todo
    }

    private func filled() async throws -> Fixture {
        let todos = [
            todo("rent") {
                $0.priority = 1
                $0.tags = ["a"]
                $0.list = "Home"
                $0.due = When(iso: "2027-01-01")
                $0.start = When(iso: "2027-03-01")
            },
            todo("tax or fee") {
                $0.priority = 5
                $0.tags = ["b", "none"]
                $0.due = When(iso: "2027-01-03T06:00:00Z")
                $0.start = When(iso: "2027-03-01T06:00:00Z")
            },
            todo("sweep") {
                $0.isCompleted = true
                $0.completedAt = Date(iso: "2027-02-23T09:00:00Z")
                $0.due = When(iso: "2027-02-01")
            },
            todo("paint") {
                $0.isCompleted = true
                $0.completedAt = Date(iso: "2027-02-23T07:00:00Z")
            },
        ]
        var soup = post("soup", date: "2027-01-01T06:00:00Z")
        soup.categories = ["Food"]
        var walk = post("walk #42", date: "2027-02-28T12:00:00Z")
        walk.tags = ["Food"]
        walk.author = "Eve"
        let fixture = try await Fixture()
        try await fixture.store.write { [soup, walk] transaction in
            for todo in todos { try transaction.items.add(todo, to: fixture.local.id) }
            for post in [soup, walk] { try transaction.items.add(post, to: fixture.local.id) }
            try transaction.items.add(post("news"), to: fixture.server.id)
        }
        return fixture
    }

    private func found<Element>(_ query: String, in listing: Listing<Element>, of fixture: Fixture) throws -> [Int] {
        try fixture.store.read {
            try $0.search.ids(matching: SearchQuery(query), in: listing, now: now, zone: zone).map { Int($0.rawValue) }
        }.sorted()
    }

    @Test(
        arguments: [
            ("priority:1", [1]), ("priority:<5", [1]), ("priority:<=5", [1, 2]), ("priority:>1", [2]),
            ("priority:none", [3, 4]), ("-priority:1", [2, 3, 4]), ("priority:high", []),
            ("tag:a OR tag:b", [1, 2]), ("#a", [1]), ("-#a", [2, 3, 4]), ("tag:#a", [1]),
            ("tag:none", [3, 4]), (#"tag:"none""#, [2]), ("#none", [2]), ("list:none", [2, 3, 4]),
            ("rent OR sweep", [1, 3]), ("rent OR sweep is:open", [1]), ("swe OR #b OR paint", [2, 3, 4]),
            ("rent OR sweep rent OR paint", [1]), ("#a OR -is:open", [1, 3, 4]), ("#a OR tag:", [1]),
            ("rent or sweep", []), ("tax OR", [2]), ("OR", [2]), (#"rent "OR" sweep"#, []),
            ("due:<2027-01-02", [1]), ("due:<=2027-01-02", [1, 2]), ("due:>2027-01-02", [3]),
            ("due:>=2027-01-02", [2, 3]), ("due:2027-02", [3]), ("due:2027", [1, 2, 3]), ("due:<=9999", [1, 2, 3]),
            ("due:overdue", [1, 2]), ("due:any", [1, 2, 3]), ("due:none", [4]), ("due:2027-02-30", []),
            ("start:today", [1]), ("start:<today", [2]), ("start:none", [3, 4]), ("start:week", [1]),
            ("completed:week", [3]), ("completed:<week", [4]), ("completed:month", [3, 4]),
            ("completed:any", [3, 4]), ("completed:none", [1, 2]), ("category:a", []),
        ] as [(String, [Int])])
    func `a filter finds its to-dos`(query: String, expected: [Int]) async throws {
        let fixture = try await filled()
        #expect(try found(query, in: .todos(in: fixture.all, includingCompleted: true), of: fixture) == expected)
    }

    @Test(
        arguments: [
            ("category:food", [1]), ("tag:food", [1, 2]), ("category:none", [2, 3]), ("tag:none", [1, 3]),
            ("author:none", [1, 3]), ("account:sam", [1, 2]), ("account:example", [3]), ("-account:sam", [3]),
            ("news account:example", [3]), ("date:2026", [1]), ("date:>2026-12", [2]), ("date:week", [2]),
            ("date:none", [3]), ("#", [2]), ("#42", []), ("\"#42\"", [2]), ("priority:1", []),
        ] as [(String, [Int])])
    func `a filter finds its posts`(query: String, expected: [Int]) async throws {
        let fixture = try await filled()
        #expect(try found(query, in: .posts(in: fixture.all), of: fixture) == expected)
    }

    @Test(arguments: ["rent OR ", "#a OR ", "account:sam OR "])
    func `a very long chain of alternatives is no error`(link: String) async throws {
        let fixture = try await filled()
        let listing = Listing.todos(in: fixture.all, includingCompleted: true)
        #expect(throws: Never.self) { try found(String(repeating: link, count: 500), in: listing, of: fixture) }
    }

    @Test(
        arguments: [
            ("is:done", true), ("-is:open", true), ("completed:week", true), ("-completed:none", true),
            ("#a OR is:done", true), ("completed:none", false), ("-completed:week", false), ("done", false),
        ] as [(String, Bool)])
    func `a query says whether it asks for what is done`(query: String, expected: Bool) {
        #expect(SearchQuery(query).asksForDone == expected)
    }
}
