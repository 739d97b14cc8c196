import PosternCalDAV
import PosternContract
import PosternHTTP
import PosternModel
import PosternStore
import PosternSync
import PosternTestSupport

/// A mock of a CalDAV server whose user is `sam`, with `secret`.
protocol CalDAVMock {
    var url: String { get }
    var requests: [LoopbackRequest] { get }
}

extension CalDAVMock {
    func subject(at path: String = "") async throws -> Subject {
        let grant = try await CalDAVServer.provider.logIn(
            Connection(server: url + path), user: "sam", password: "secret")
        return Subject(user: "sam", grant: grant) { CalDAVProvider(client: $0) }
    }

    /// A device that has synced once.
    func device(at path: String = "") async throws -> Device {
        let device = try await Device(subject(at: path))
        try await device.sync()
        return device
    }

    /// The requests that one sync makes.
    func requests(ofSyncing device: Device) async throws -> [LoopbackRequest] {
        let before = requests.count
        try await device.sync()
        return Array(requests.dropFirst(before))
    }
}

extension StatefulServer: CalDAVMock {}

extension CalDAVServer: CalDAVMock {
    static let provider: CalDAVProvider = CalDAVProvider(client: CurlClient(userAgent: "PosternTests"))

    /// A server whose list Tasks holds these objects, by name.
    static func holding(_ objects: [String: String]) throws -> CalDAVServer {
        let server = try CalDAVServer()
        server.change { state in
            for (name, text) in objects { state.objects["/sam/tasks/\(name)"] = text }
        }
        return server
    }

    /// The lines of all objects.
    var lines: [String] { objects.values.flatMap { $0.split(separator: "\r\n").map(String.init) } }
}

extension Device {
    func titles() throws -> [String] { try items(TodoContent.self).map(\.title).sorted() }

    func lists() throws -> [RemoteList] { try store.read { try $0.servers.lists(in: account) } }

    /// The reason for each sync issue. One that is no refusal is spelled out, so that it matches no reason.
    func refusals() throws -> [String] {
        try states().map { if case .refused(let reason) = $0 { reason } else { "\($0)" } }
    }

    /// Makes a to-do, which waits for the next sync.
    func add(_ title: String, _ change: (inout TodoContent) -> Void) async throws {
        var todo = TodoContent.sample(title)
        change(&todo)
        try await add(todo)
    }

    /// Edits a to-do and syncs.
    func send(_ title: String, _ change: @escaping @Sendable (inout TodoContent) -> Void) async throws {
        try await edit(TodoContent.self, title, change)
        try await sync()
    }
}
