import FoundationEssentials
import PosternModel
import Testing

@testable import PosternStore

struct BulkTests {
    private let fixture: Fixture

    init() async throws { fixture = try await Fixture() }

    @Test func `summaries keep the order of any number of ids, and leave out what does not show`() async throws {
        let (local, todo) = try await fixture.store.write { transaction in
            let local = try (1...3).map { try transaction.items.add(post("\($0)"), to: fixture.local.id) }
            try transaction.items.add(post("Elsewhere"), to: fixture.server.id)
            try transaction.items.delete(PostContent.self, local[1])
            try transaction.items.change(PostContent.self, local[2]) { $0.isStarred = true }
            return (local, try transaction.items.add(TodoContent(), to: fixture.local.id))
        }
        let ids = (1...100_000).reversed().map(ItemID.init)
        let posts = try fixture.store.read { try $0.summaries.posts(ids, in: [fixture.local.id]) }
        #expect(posts.map(\.id) == [local[2], local[0]])
        #expect(posts.map(\.isStarred) == [true, false])
        let todos = try fixture.store.read { try $0.summaries.todos(ids, in: fixture.all) }
        #expect(todos == [TodoSummary(id: todo, account: fixture.local.id, isCompleted: false)])
    }

    @Test func `a star and its undo leave the body, and a conflict over it, as they are`() async throws {
        try await fixture.edit(#require(await fixture.pull(post("A", body: "a")))) { $0.body = "mine" }
        let id = try #require(await fixture.pull(post("A", body: ""))).id
        let conflicts = try fixture.conflicts()
        try #require(conflicts.count == 1)
        let changes = try await fixture.store.write { transaction in
            try transaction.undo.recording {
                try transaction.items.change(PostContent.self, id, readingBody: false) { post in
                    #expect(post.body.isEmpty)
                    post.isStarred = true
                }
            }.changes
        }
        #expect(try fixture.posts().map(\.isStarred) == [true])
        #expect(try await fixture.store.write { try $0.undo.revert(changes) })
        #expect(try fixture.posts().map(\.content) == [post("A", body: "mine")])
        #expect(try fixture.conflicts() == conflicts)
    }

    @Test func `a small edit that is sent keeps the whole item as its base`() async throws {
        let id = try #require(await fixture.pull(post("A", body: "long"))).id
        try await fixture.store.write {
            try $0.items.change(PostContent.self, id, readingBody: false) { $0.title = "B" }
        }
        let entry = try fixture.store.read { try $0.outbox.entry(of: $0.items.stored(PostContent.self, id)) }
        #expect(entry.base == post("A", body: "long"))
        #expect(try fixture.posts().map(\.content) == [post("B", body: "long")])
    }

    @Test func `one statement takes only the items that need nothing else, and undo takes them all back`() async throws
    {
        let synced = try #require(await fixture.pull(post("Synced"))).id
        let local = try await fixture.store.write { transaction in
            try (1...3).map { try transaction.items.add(post("\($0)"), to: fixture.local.id) }
        }
        let (rest, changes) = try await fixture.store.write { transaction in
            try transaction.undo.recording { try transaction.bulk.delete([local[2], synced, local[0]], of: .post) }
        }
        #expect(rest == [synced])
        #expect(changes.map(\.ids) == [[local[2], local[0]]])
        #expect(try fixture.store.read { try $0.trash.count(in: fixture.all) } == 2)
        #expect(try await fixture.store.write { try $0.undo.revert(changes) })
        #expect(try fixture.store.read { try $0.trash.count(in: fixture.all) } == 0)
        #expect(try fixture.store.read { try $0.summaries.counts(in: fixture.all) }.posts == 4)
    }

    @Test func `a to-do with a reminder or with other values is left to be changed alone`() async throws {
        let now = Date(timeIntervalSince1970: 1_800_000_000)
        let done = { @Sendable (time: Date) in
            var todo = TodoContent()
            todo.isCompleted = true
            todo.completedAt = time
            return todo
        }
        let ids = try await fixture.store.write { transaction in
            var ringing = TodoContent()
            ringing.reminders = [.at(now)]
            return try [TodoContent(), ringing, done(now - 5)].map {
                try transaction.items.add($0, to: fixture.local.id)
            }
        }
        let rest = try await fixture.store.write {
            try $0.bulk.change(ids, from: TodoContent(), to: done(now))
        }
        #expect(rest == [ids[1], ids[2]])
        let times = try fixture.store.read { reader in
            try ids.map { try reader.items.stored(TodoContent.self, $0).item.completedAt }
        }
        #expect(times == [now, nil, now - 5])
    }

    @Test func `undoing a change to many items leaves the one that has been changed again`() async throws {
        var first = TodoContent()
        first.priority = 1
        let (ids, changes) = try await fixture.store.write { [first] transaction in
            let ids = try (1...3).map { _ in try transaction.items.add(TodoContent(), to: fixture.local.id) }
            let changes = try transaction.undo.recording {
                try transaction.bulk.change(ids, from: TodoContent(), to: first)
            }
            try transaction.items.change(TodoContent.self, ids[1]) { $0.priority = 5 }
            return (ids, changes.changes)
        }
        #expect(try await !fixture.store.write { try $0.undo.revert(changes) })
        let priorities = try fixture.store.read { reader in
            try ids.map { try reader.items.stored(TodoContent.self, $0).item.priority }
        }
        #expect(priorities == [nil, 5, nil])
    }

    @Test func `too many matches to rank keep the list's order, titles first`() async throws {
        let count = SearchReader.rankingLimit + 1
        let ids = try await fixture.store.write { transaction in
            try transaction.items.add(post("Other", body: "nothing"), to: fixture.local.id)
            return try (1...count).map { number in
                var content = post(
                    number == 7 ? "Peas" : "Beans", body: number == 9 ? "peas peas peas" : "peas and more")
                content.date = Date(timeIntervalSince1970: Double(number))
                content.isStarred = [3, 9, 11].contains(number)
                return try transaction.items.add(content, to: fixture.local.id)
            }
        }
        func found(in filter: PostFilter) throws -> [ItemID] {
            try fixture.store.read {
                try $0.search.ids(
                    matching: SearchQuery("peas"), in: .posts(in: fixture.all, filter: filter), now: Date(), zone: .utc)
            }
        }
        #expect(try found(in: .all) == [ids[6]] + ids.reversed().filter { $0 != ids[6] })
        #expect(try found(in: .starred) == [ids[8], ids[2], ids[10]])
    }

    @Test func `a large change leaves no long log for every start to read`() async throws {
        let body = String(repeating: "word ", count: 2_000_000)
        try await fixture.store.write { try $0.items.add(post("Long", body: body), to: fixture.local.id) }
        #expect(try Data(contentsOf: URL(filePath: fixture.store.path + "-wal")).isEmpty)
        #expect(try fixture.posts().map(\.body.utf8.count) == [10_000_000])
    }

    @Test func `a list can span hundreds of accounts`() async throws {
        let accounts = try await fixture.store.write { transaction in
            try (1...200).map { number in
                let account = try transaction.accounts.add(kind: .local, user: "u", name: "u\(number)").id
                try transaction.items.add(TodoContent(), to: account)
                return account
            }
        }
        let listing = Listing.todos(in: accounts, includingCompleted: true)
        try fixture.store.read { reader in
            let ids = try reader.listings.ids(of: listing)
            let first = try #require(try reader.listings.rows(of: listing, from: .top, limit: 1).first)
            let rest = try reader.listings.rows(of: listing, from: .after(first.place), limit: 500)
            #expect(ids.count == 200)
            #expect([first.id] + rest.map(\.id) == ids)
        }
    }
}
