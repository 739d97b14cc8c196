import Dispatch
import FoundationEssentials
import PosternContract
import PosternModel
import PosternStore
import PosternSync
import Testing

struct TimingTests {
    @Test func `the wait doubles with each failure up to a limit, and ends with a success`() async throws {
        let fixture = try await Fixture<TodoContent>()
        fixture.device.network.follow { _ in .offline }
        var waits: [Double?] = []
        for _ in 1...10 {
            await #expect(throws: ServerError.self) { try await fixture.device.sync() }
            waits.append(try fixture.counts().retryAt?.timeIntervalSince(fixture.now))
        }
        #expect(waits == [5, 10, 20, 40, 80, 160, 320, 640, 900, 900])
        fixture.device.network.follow(nil)
        #expect(try await fixture.device.sync().counts.retryAt == nil)
    }

    @Test func `Retry-After keeps even a restarted program away from the server`() async throws {
        let fixture = try await Fixture<TodoContent>(titles: ["a"])
        try await fixture.retitle("a", "b")
        fixture.server.fail("update", with: .busy(server: "a.example", status: 429, retryAfter: .seconds(90)))
        await #expect(throws: ServerError.self) { try await fixture.device.sync() }
        #expect(try fixture.counts().retryAt == fixture.now + 90)

        fixture.server.recover()
        fixture.server.change { $0.calls = [] }
        try fixture.device.restart()
        fixture.advance(by: 60)
        await #expect(throws: SyncError.askedToWait(account: "test", seconds: 30)) { try await fixture.device.sync() }
        #expect(fixture.server.state.withLock { $0.calls }.isEmpty)
        fixture.advance(by: 30)
        try await fixture.device.sync()
        #expect(fixture.server.titles == ["b"])
    }

    @Test func `a pause asked for one item holds up only that item`() async throws {
        let fixture = try await Fixture<TodoContent>()
        for title in ["a", "b"] { try await fixture.device.add(TodoContent.sample(title)) }
        fixture.server.fail("create", for: "a", with: .busy(server: "a.example", status: 400, retryAfter: .seconds(15)))
        #expect(try await fixture.device.sync().counts.retryAt == fixture.now + 15)
        fixture.server.recover()
        #expect(try await fixture.device.sync().counts.retryAt != nil)
        #expect(fixture.server.titles == ["b"])
        fixture.advance(by: 15)
        #expect(try await fixture.device.sync().counts == SyncCounts())
        #expect(fixture.server.titles == ["a", "b"])
    }

    @Test func `a second sync of the account waits its turn, so nothing is sent twice`() async throws {
        let fixture = try await Fixture<PostContent>(.twoStep)
        let device = fixture.device
        try await device.add(PostContent.sample("a"))
        let (arrivals, arrival) = AsyncStream.makeStream(of: Void.self)
        let (waiters, waiter) = AsyncStream.makeStream(of: Void.self)
        device.network.spoilWrite(with: nil) {
            arrival.finish()
            for await _ in waiters {}
        }
        async let first = device.sync()
        for await _ in arrivals {}

        let impatient = SyncEngine(store: try Store(folder: device.store.folder), backends: device, patience: .zero)
        await #expect(throws: SyncError.alreadyRunning(account: "test")) { try await impatient.sync(fixture.account()) }
        let second = try await device.sync { if $0 == .waitingForTurn { waiter.finish() } }
        #expect(try await [first.sent, second.sent] == [[.post: 1], [:]])
        #expect(fixture.server.titles == ["a"])
    }

    @MainActor @Test func `a sync runs neither on the main queue nor on the shared pool`() async throws {
        let device = try await Fixture<TodoContent>().device
        device.network.follow { _ in
            dispatchPrecondition(condition: .notOnQueue(.main))
            #expect(withUnsafeCurrentTask { $0?.unownedTaskExecutor != nil })
            return .offline
        }
        let account = try device.store.read { try $0.accounts.account(device.account) }
        await #expect(throws: ServerError.self) {
            try await SyncEngine(store: device.store, backends: device).sync(account)
        }
    }
}
