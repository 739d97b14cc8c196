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
