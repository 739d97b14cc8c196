import Synchronization

/// All that a mock server holds, and how it answers.
public protocol ServerState: Sendable {
    mutating func answer(_ request: LoopbackRequest) -> LoopbackReply
}

/// A loopback server that answers from a value, one request at a time.
public final class StatefulServer<State: ServerState>: Sendable {
    private final class Box: Sendable {
        let state: Mutex<State>

        init(_ state: State) { self.state = Mutex(state) }
    }

    private let box: Box
    private let server: LoopbackServer

    public init(_ state: State) throws {
        let box = Box(state)
        self.box = box
        server = try LoopbackServer { request in box.state.withLock { $0.answer(request) } }
    }

    public var url: String { server.url }
    /// Such as `127.0.0.1:40123`.
    public var host: String { server.host }
    public var requests: [LoopbackRequest] { server.requests }
    public var state: State { box.state.withLock { $0 } }

    public func change(_ edit: (inout State) -> Void) { box.state.withLock { edit(&$0) } }
}
