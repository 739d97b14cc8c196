import PosternModel
import PosternSync
import Testing

@testable import PosternStore

struct DecisionTests {
    private let fixture: Fixture

    init() async throws { fixture = try await Fixture() }

    private func syncIssues() throws -> [SyncIssue] {
        try fixture.store.read { try $0.syncIssues.all(in: fixture.all) }
    }

    private func resolve(_ resolution: Resolution) async throws {
        let first = try #require(syncIssues().first)
        try await fixture.store.write { try $0.syncIssues.resolve(first, resolution) }
    }

    @discardableResult
    private func makeConflict() async throws -> Post {
        let pulled = try #require(await fixture.pull(post("A", body: "a")))
        try await fixture.edit(pulled) {
            $0.title = "Mine"
            $0.body = "mine"
        }
        try await fixture.pull(post("Theirs", body: "theirs"))
        return pulled
    }

    @Test func `fields are settled one by one, and theirs leaves nothing to send`() async throws {
        try await makeConflict()
        try await resolve(.values([.body: .text("theirs")]))
        #expect(try fixture.conflicts() == [.overTitle])
        try await resolve(.values([.title: .text("Theirs")]))
        #expect(try syncIssues().isEmpty)
    }

    @Test func `a choice is refused if the conflict has changed since it was shown, or the value is wrong`()
        async throws
    {
        try await makeConflict()
        let shown = try #require(syncIssues().first)
        try await fixture.pull(post("Newer", body: "theirs"))
        await #expect(throws: ResolutionError.conflictChanged) {
            try await fixture.store.write { try $0.syncIssues.resolve(shown, .keep) }
        }
        await #expect(throws: ResolutionError.wrongValue(.title)) { try await resolve(.values([.title: .null])) }
        try await resolve(.keep)
        #expect(try syncIssues().map(\.state) == [.waiting(reason: nil)])
    }

    @Test func `a conflict ends when the server comes round, and outlasts an undone deletion`() async throws {
        let pulled = try await makeConflict()
        try await fixture.pull(post("Theirs", body: "mine"))
        let mine = try #require(fixture.posts().first)
        try await fixture.store.write { try $0.items.delete(PostContent.self, pulled.id) }
        #expect(try syncIssues().map(\.change) == [.deletion])
        try await fixture.store.write { try $0.items.save(mine.content, over: mine) }
        #expect(try fixture.conflicts() == [.overTitle])
    }

    @Test(arguments: [("mine", TextFormat.markdown), ("<b>theirs</b>", .html), ("a third", .markdown)])
    func `a conflict in a local account resolves, and the format follows the body`(body: String, format: TextFormat)
        async throws
    {
        try await fixture.store.write { [fixture] transaction in
            let id = try transaction.items.add(post("A"), to: fixture.local.id)
            let opened = try transaction.reader.items.stored(PostContent.self, id).item
            try transaction.items.change(PostContent.self, id) {
                $0.body = "<b>theirs</b>"
                $0.format = .html
            }
            var edited = post("A", body: "mine")
            edited.format = .markdown
            try transaction.items.save(edited, over: opened)
        }
        #expect(
            try fixture.conflicts() == [
                .fields([.init(name: .body, mine: .text("mine"), theirs: .text("<b>theirs</b>"))])
            ])
        try await resolve(.values([.body: .text(body)]))
        #expect(try fixture.posts().map { "\($0.body) \($0.format)" } == ["\(body) \(format)"])
        #expect(try syncIssues().isEmpty)
    }

    @Test func `discarding all returns an account to what its server has`() async throws {
        try await makeConflict()
        try await fixture.edit(#require(await fixture.pull(post("B"), id: "8"))) {
            $0.title = "Edited"
            $0.isStarred = true
        }
        let deleted = try #require(await fixture.pull(post("C"), id: "9"))
        let server = fixture.server.id
        try await fixture.store.write {
            try $0.items.delete(PostContent.self, deleted.id)
            try $0.items.add(post("New"), to: server)
        }
        #expect(
            try syncIssues().map { "\($0.label) \($0.change)" } == [
                "Mine edit", "Edited edit", "C deletion", "New creation",
            ])
        let counts = try fixture.store.read { try $0.syncIssues.counts(in: [server]) }
        #expect((counts.conflicts, counts.waiting, counts.undecided) == (1, 3, 0))
        #expect(try fixture.store.read { try $0.outbox.localOnlyCount(in: server) } == 3)

        try await fixture.store.write { try $0.syncIssues.discardAll(in: server) }
        #expect(try fixture.posts().map { "\($0.title) \($0.isStarred)" } == ["Theirs false", "B true", "C false"])
        #expect(try fixture.store.read { try $0.syncIssues.counts(in: [server]) } == SyncCounts())
        #expect(try fixture.store.read { try $0.outbox.localOnlyCount(in: server) } == 0)
    }
}
