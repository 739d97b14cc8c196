import Dispatch
import PosternModel
import PosternSync
import Testing

@testable import PosternStore

struct TrackingTests {
    private struct Abandoned: Error {}

    private let fixture: Fixture
    private var store: Store { fixture.store }

    init() async throws { fixture = try await Fixture() }

    private func isStale(_ reads: ReadSet) async throws -> Bool {
        reads.isStale(given: try await store.tableVersions())
    }

    /// Reads what a post's own screen shows.
    private func readDetail(of post: Post) async throws -> ReadSet {
        try await store.readTracked { reader in
            _ = try reader.items.item(PostContent.self, post.id, in: fixture.all)
            _ = try reader.items.comments(on: post)
            _ = try reader.accounts.account(post.account)
            _ = try reader.permissions.isReadOnly(post)
        }.reads
    }

    @Test func `a query about a post is stale after an edit in another process`() async throws {
        let pulled = try #require(await fixture.pull(post("A")))
        _ = try await readDetail(of: pulled)
        // The second time, its statements come from the cache.
        let reads = try await readDetail(of: pulled)
        #expect(try await !isStale(reads))
        try await Store(folder: store.folder).write {
            try $0.items.change(PostContent.self, pulled.id) { $0.title = "B" }
        }
        #expect(try await isStale(reads))
    }

    @Test func `a query about a post ignores to-dos and drafts`() async throws {
        let reads = try await readDetail(of: #require(await fixture.pull(post("A"))))
        try await store.write { transaction in
            try transaction.items.add(TodoContent(), to: fixture.server.id)
            let locked = RemoteItem(id: "1", content: TodoContent(), isReadOnly: true)
            try transaction.incoming.receive(locked, in: fixture.server.id)
        }
        try await store.keep(Draft(of: post("Half"), in: fixture.local.id))
        #expect(try await !isStale(reads))
    }

    @Test func `a change to the outbox alone reaches a query about that kind`() async throws {
        let id = try await store.write { try $0.items.add(post("A"), to: fixture.server.id) }
        let reads = try store.readTrackedNow { try $0.listings.row(of: .posts(in: fixture.all), id: id) }.reads
        try await store.write { transaction in
            try transaction.outbox.change(entryOf: transaction.reader.items.stored(PostContent.self, id)) {
                $0.state = .held
            }
        }
        #expect(try await isStale(reads))
    }

    @Test func `what triggers and cascades change counts too`() async throws {
        let counts = try store.readTrackedNow { try $0.summaries.counts(in: fixture.all) }.reads
        try await store.write { try $0.items.add(post("A"), to: fixture.server.id) }
        #expect(try await isStale(counts))

        let before = try await store.tableVersions()
        try await store.write { try $0.accounts.remove(fixture.server.id) }
        let after = try await store.tableVersions()
        for table in ["posts", "outbox.post", "counters"] { #expect(after[table] > before[table], "\(table)") }
    }

    @Test func `a write that changes no row changes no version`() async throws {
        try await fixture.pull(post("A"))
        let before = try await store.tableVersions()
        try await fixture.pull(post("A"))
        #expect(try await store.tableVersions() == before)
    }

    @Test func `versions from before a query never make it stale`() async throws {
        let earlier = try await store.tableVersions()
        let reads = try await readDetail(of: #require(await fixture.pull(post("A"))))
        #expect(!reads.isStale(given: earlier))
    }

    @Test(.timeLimit(.minutes(1))) func `a tracked read does not wait behind a long one`() async throws {
        let release = DispatchSemaphore(value: 0)
        let (started, signal) = AsyncStream<Void>.makeStream()
        async let long: Void = store.readInBackground { _ in
            signal.finish()
            release.wait()
        }
        for await _ in started {}
        #expect(try await store.readTracked { try $0.accounts.all().count }.value == 2)
        release.signal()
        try await long
    }

    @Test(.timeLimit(.minutes(1))) func `a tracked read can be cancelled`() async throws {
        let endless = Task {
            try await store.readTracked {
                try $0.database.count(
                    "(WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) SELECT n FROM up)")
            }
        }
        endless.cancel()
        await #expect(throws: CancellationError.self) { try await endless.value }
        #expect(try await store.readTracked { try $0.accounts.all().count }.value == 2)
    }

    @Test func `a write that throws leaves nothing behind`() async throws {
        let before = try await store.tableVersions()
        await #expect(throws: Abandoned.self) {
            try await store.write { transaction in
                try transaction.accounts.logIn(fixture.local.id, stays: false)
                try transaction.items.add(post("A"), to: fixture.server.id)
                throw Abandoned()
            }
        }
        try await store.write { _ in }
        #expect(try store.read { try $0.accounts.loggedIn() }.isEmpty)
        #expect(try fixture.posts().isEmpty)
        #expect(try await store.tableVersions() == before)
    }
}
