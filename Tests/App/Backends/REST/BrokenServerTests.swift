import Foundation
import PosternContract
import PosternHTTP
import PosternModel
import PosternStore
import PosternSync
import PosternTestSupport
import Testing

/// Whole syncs against a server that goes wrong, while an edit waits and a synced item could be taken for deleted.
struct BrokenServerTests {
    private let server: RESTServer

    init() throws {
        server = try RESTServer(.jsonServerAuth(), seed: RESTServer.emptyLists)
        server.edit {
            $0["todos"] = [["id": .integer(1), "title": .string("a")], ["id": .integer(2), "title": .string("b")]]
        }
    }

    private func editedDevice() async throws -> Device {
        let device = try await Device(server.subject(logsIn: true))
        try await device.sync()
        try await device.edit(TodoContent.self, "a") { $0.title = "mine" }
        return device
    }

    /// What the person is told: the sync's error, or else why the edit still waits.
    private func complaint(of device: Device, timeLimit: Duration = .seconds(60)) async throws -> String {
        var limits = CurlClient.Limits()
        (limits.overall, limits.replyBytes) = (timeLimit, 1 << 20)
        device.network.use(CurlClient(userAgent: "Test/1", limits: limits))
        defer { device.network.use(CurlClient(userAgent: "Test/1")) }
        do {
            try await device.sync()
            return try "\(device.states())"
        } catch let error as ServerError {
            return error.description
        }
    }

    private func expectRecovery(of device: Device) async throws {
        #expect(try device.items(TodoContent.self).prefix(2).map(\.title) == ["mine", "b"])
        server.intercept(nil)
        #expect(try await device.sync().problem == nil)
        #expect(server.rows(of: "todos").map { $0["title"]?.text } == ["mine", "b"])
    }

    @Test(arguments: Breakage.allCases) func `the sync ends, names the cause and loses nothing`(breakage: Breakage)
        async throws
    {
        let device = try await editedDevice()
        server.intercept { _ in breakage.reply }

        #expect(
            try await complaint(of: device, timeLimit: .milliseconds(breakage.isSlow ? 300 : 60_000)).contains(
                breakage.cause(replyLimit: 1)))
        #expect(try device.store.read { try $0.syncIssues.counts(in: [device.account]) }.retryAt != nil)
        try await expectRecovery(of: device)
    }

    @Test(arguments: [Breakage.cutShort, .redirectLoop, .webPage, .hugeWhenUnpacked])
    func `a broken reply to a write is not taken for success`(breakage: Breakage) async throws {
        let device = try await editedDevice()
        server.intercept { $0.method == "PATCH" ? breakage.reply : nil }
        #expect(try await complaint(of: device).contains(breakage.cause(replyLimit: 1)))
        try await expectRecovery(of: device)
    }

    @Test func `another origin gets neither the token nor the edit`() async throws {
        let device = try await editedDevice()
        let other = try LoopbackServer { .json($0.segments.count == 1 ? "[]" : #"{"id": 1, "title": "a"}"#) }
        server.intercept { [url = other.url] request in
            request.path == "/todos/1" ? .redirect(to: url + request.target, status: 307) : nil
        }
        #expect(try await complaint(of: device).contains("sends PATCH /todos/1 on to \(other.url)"))
        #expect(other.requests.map(\.method) == ["GET"])
        #expect(other.requests.allSatisfy { $0.headers["authorization"] == nil && $0.body.isEmpty })
        try await device.decide { try $0.retry($1) }
        try await expectRecovery(of: device)
    }

    @Test func `pages that never end delete nothing`() async throws {
        let device = try await editedDevice()
        server.intercept { request in
            guard request.path == "/comments", let page = request.query["_page"] else { return nil }
            return .json(#"{"data": [{"id": \#(page)}], "next": 1}"#)
        }
        #expect(try await complaint(of: device).contains("page 1000: the pages do not come to an end"))
        try await expectRecovery(of: device)
    }

    @Test func `a creation whose connection breaks is not repeated behind the engine's back`() async throws {
        let device = try await editedDevice()
        try await device.add(TodoContent.sample("new"))
        server.intercept { $0.method == "POST" ? LoopbackReply(delivery: .drop) : nil }
        #expect(try await complaint(of: device).contains("broke before it answered"))
        try await device.sync()
        #expect(server.requests.count { $0.method == "POST" && $0.path == "/todos" } == 1)
        #expect(try device.states() == [.uncertain])
    }

    @Test func `an uncertain creation that is deleted and restored is asked about again`() async throws {
        let device = try await editedDevice()
        try await device.sync()
        try await device.add(TodoContent.sample("new"))
        device.network.spoilWrite(with: .lostReply)
        await #expect(throws: ServerError.self) { try await device.sync() }
        let mine = try await device.delete(TodoContent.self, "new")
        try await device.sync()
        try await device.restoreFromTrash(mine)
        try await device.sync()
        #expect(try device.states() == [.uncertain])
        #expect(server.requests.count { $0.method == "POST" && $0.path == "/todos" } == 1)
        try await device.decide { try $0.retry($1) }
        try await device.sync()
        #expect(try device.states() == [])
        #expect(server.requests.count { $0.method == "POST" && $0.path == "/todos" } == 2)
    }

    @Test func `a sync that hangs can be cancelled, and the store answers meanwhile`() async throws {
        let device = try await editedDevice()
        let count = server.requests.count
        server.intercept { _ in .hang }
        let sync = Task { try await device.sync() }
        await server.http.waitForRequests(count + 1)
        try await device.edit(TodoContent.self, "b") { $0.isCompleted = true }
        sync.cancel()
        await #expect(throws: CancellationError.self) { try await sync.value }
        try await expectRecovery(of: device)
    }
}
