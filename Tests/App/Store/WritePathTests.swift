import PosternModel
import Testing

@testable import PosternStore

struct WritePathTests {
    @Test func `text comes back byte for byte`() async throws {
        let fixture = try await Fixture()
        let text = "'); DROP TABLE posts; -- \u{0}\u{1B}[31m Cafe\u{301} \r\n"
        try await fixture.store.write { try $0.items.add(post(text, body: text), to: fixture.local.id) }
        #expect(Array(try #require(fixture.posts().first).body.utf8) == Array(text.utf8))
    }

    @Test func `another Unicode spelling of a word is an edit`() async throws {
        let fixture = try await Fixture()
        let pulled = try #require(await fixture.pull(post("Cafe\u{301}")))
        try await fixture.edit(pulled) { $0.title = "Caf\u{E9}" }
        #expect(try fixture.posts().first?.title.unicodeScalars.count == 4)
    }

    @Test func `only what a server holds waits to be sent`() async throws {
        let fixture = try await Fixture()
        try await fixture.store.write { try $0.items.add(post("Here only"), to: fixture.local.id) }
        let pulled = try #require(await fixture.pull(post("A")))
        try await fixture.edit(pulled) { $0.isStarred = true }
        #expect(try fixture.waiting() == 0)

        try await fixture.edit(pulled) { $0.title = "B" }
        try await fixture.edit(pulled) { $0.body = "More" }
        #expect(try fixture.waiting() == 1)
        #expect(try fixture.posts().map(\.isPending) == [false, true])
    }

    @Test func `an edit that is taken back is never sent`() async throws {
        let fixture = try await Fixture()
        let pulled = try #require(await fixture.pull(post("A")))
        try await fixture.edit(pulled) { $0.title = "B" }
        try await fixture.edit(pulled) { $0.title = "A" }
        #expect(try fixture.waiting() == 0)
    }

    @Test func `deleting what was never sent leaves nothing to send`() async throws {
        let fixture = try await Fixture()
        let id = try await fixture.store.write { try $0.items.add(post("A"), to: fixture.server.id) }
        #expect(try fixture.waiting() == 1)
        try await fixture.store.write { try $0.items.delete(PostContent.self, id) }
        #expect(try fixture.waiting() == 0)
    }

    @Test func `a failed transaction leaves neither the edit nor its outbox row`() async throws {
        let fixture = try await Fixture()
        await #expect(throws: StoreError.noSuchItem(.post, ItemID(rawValue: 99))) {
            try await fixture.store.write {
                try $0.items.add(post("A"), to: fixture.server.id)
                try $0.items.delete(PostContent.self, ItemID(rawValue: 99))
            }
        }
        #expect(try fixture.posts().isEmpty)
        #expect(try fixture.waiting() == 0)
        #expect(try fixture.counts() == Counts())
    }

    @Test func `a read-only account takes a star but no edit`() async throws {
        let fixture = try await Fixture(isWritable: false)
        let pulled = try #require(await fixture.pull(post("A")))
        try await fixture.edit(pulled) { $0.isStarred = true }
        await #expect(throws: StoreError.readOnly(account: "sam@example.org", kind: .post)) {
            try await fixture.edit(pulled) { $0.title = "B" }
        }
        #expect(try fixture.posts().map { "\($0.title) \($0.isStarred)" } == ["A true"])
    }

    @Test func `saving keeps what a sync changed while the editor was open`() async throws {
        let fixture = try await Fixture()
        let opened = try #require(await fixture.pull(post("A", body: "old")))
        try await fixture.pull(post("Theirs", body: "old"))
        let conflicted = try await fixture.store.write { try $0.items.save(post("A", body: "mine"), over: opened) }
        #expect(!conflicted)
        #expect(try fixture.posts().map { [$0.title, $0.body] } == [["Theirs", "mine"]])
    }

    @Test func `saving a field that a sync also changed keeps both values`() async throws {
        let fixture = try await Fixture()
        let opened = try #require(await fixture.pull(post("A")))
        try await fixture.pull(post("Theirs"))
        #expect(try await fixture.store.write { try $0.items.save(post("Mine"), over: opened) })
        #expect(try fixture.conflicts() == [.overTitle])
    }

    @Test func `counters follow adding, ticking and deleting`() async throws {
        let fixture = try await Fixture()
        try await fixture.store.write { transaction in
            let posts = try (1...3).map { try transaction.items.add(post("\($0)"), to: fixture.local.id) }
            let todos = try (1...4).map { _ in try transaction.items.add(TodoContent(), to: fixture.local.id) }
            try transaction.items.change(PostContent.self, posts[0]) { $0.isUnread = false }
            try transaction.items.delete(PostContent.self, posts[1])
            try transaction.items.change(TodoContent.self, todos[0]) { $0.isCompleted = true }
            try transaction.items.change(TodoContent.self, todos[1]) { $0.isCompleted = true }
            try transaction.items.delete(TodoContent.self, todos[1])
        }
        let counts = try fixture.counts()
        #expect([counts.posts, counts.unreadPosts, counts.todos, counts.openTodos] == [2, 1, 3, 2])
    }
}
