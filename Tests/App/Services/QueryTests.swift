import PosternModel
import PosternStore
import PosternTestApp
import Synchronization
import Testing

@testable import PosternServices

@MainActor
struct QueryTests {
    private final class Runs: Sendable {
        let count = Atomic(0)
    }

    @MainActor
    private final class Log {
        var titles: [String?] = []
        var failures = 0
    }

    private struct Broken: Error {}

    private let app: TestApp
    private let runs = Runs()
    private let log = Log()

    init() async throws { app = try await TestApp.with(posts: [post("Rye"), post("Soup")]) }

    /// Observes the first post as its screen does, counts the runs, and fails while it is called Broken.
    private func observeFirstPost() async -> QueryObservation {
        let detail = app.services.posts.detail(of: id(1), in: [app.account])
        let counted = detail.store.query { [runs] reader in
            runs.count.add(1, ordering: .relaxed)
            let value = try detail.read(reader)
            if value?.post.title == "Broken" { throw Broken() }
            return value
        }
        let observation = counted.observe(
            as: { $0?.post.title }, onChange: { [log] in log.titles.append($0) },
            onFailure: { [log] _ in log.failures += 1 })
        await observation.waitUntilRead()
        return observation
    }

    private func rename(_ number: Int, to title: String) async throws {
        try await app.write { try $0.items.change(PostContent.self, id(number)) { $0.title = title } }
    }

    @Test func `a change to what it did not read does not run it, even in an account that syncs`() async throws {
        try await app.connect()
        let observation = await observeFirstPost()
        for account in app.visible { try await app.write { try $0.items.add(todo("Sweep"), to: account) } }
        #expect(runs.count.load(ordering: .relaxed) == 1)
        observation.cancel()
    }

    @Test func `an equal value is dropped, and a new one is handed over`() async throws {
        let observation = await observeFirstPost()
        try await rename(2, to: "Leek soup")
        #expect(runs.count.load(ordering: .relaxed) == 2)
        try await rename(1, to: "Rye loaf")
        #expect(log.titles == ["Rye", "Rye loaf"])
        observation.cancel()
    }

    @Test func `a commit by another process is noticed with no call`() async throws {
        let observation = await observeFirstPost()
        try await Store(folder: app.folder.path).write { try $0.items.delete(PostContent.self, id(1)) }
        try await wait { log.titles == ["Rye", nil] }
        observation.cancel()
    }

    @Test func `a query that has failed runs again`() async throws {
        let observation = await observeFirstPost()
        try await rename(1, to: "Broken")
        #expect(log.failures > 0)
        try await rename(1, to: "Rye")
        #expect(log.titles == ["Rye", "Rye"])
        observation.cancel()
    }

    @Test func `nothing is handed over once it is cancelled or released`() async throws {
        await observeFirstPost().cancel()
        _ = await observeFirstPost()
        try await rename(1, to: "Rye loaf")
        #expect(log.titles == ["Rye", "Rye"])
    }
}
