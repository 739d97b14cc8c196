import Foundation
import Synchronization

/// An HTTP/1.1 server on 127.0.0.1, at a port that the system picks. It stops when it is released.
public final class LoopbackServer: Sendable {
    public typealias Handler = @Sendable (LoopbackRequest) -> LoopbackReply

    public let port: UInt16
    private let listener: Listener

    /// - Parameter handler: Runs on a thread for each connection, so it may block.
    public init(_ handler: @escaping Handler) throws {
        let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        var size = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isListening = withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(descriptor, $0, size) == 0 && listen(descriptor, 64) == 0
                    && getsockname(descriptor, $0, &size) == 0
            }
        }
        guard isListening else {
            defer { close(descriptor) }
            throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO)
        }
        port = UInt16(bigEndian: address.sin_port)
        listener = Listener(descriptor, handler: handler)
        Thread.detachNewThread { [listener] in listener.run() }
    }

    deinit {
        stop()
    }

    /// Such as `127.0.0.1:40123`.
    public var host: String { "127.0.0.1:\(port)" }

    public var url: String { "http://\(host)" }

    /// Every request so far, in the order of arrival.
    public var requests: [LoopbackRequest] { listener.state.withLock { $0.requests } }

    /// Returns once `count` requests have arrived in all, or the server has stopped.
    public func waitForRequests(_ count: Int) async {
        await withCheckedContinuation { continuation in
            listener.state.withLock { $0.waiters.append((count, continuation)) }
            listener.wakeWaiters()
        }
    }

    /// Ends every connection and refuses new ones.
    public func stop() {
        listener.state.withLock { state in
            state.isStopped = true
            for descriptor in state.descriptors { shutdown(descriptor, Int32(SHUT_RDWR)) }
        }
        listener.wakeWaiters()
    }
}

/// The part of a server that its threads hold, so that they do not keep the server itself alive.
private final class Listener: Sendable {
    struct State {
        /// The open sockets. Each is closed by its own thread, after leaving this set.
        var descriptors: Set<Int32>
        var isStopped: Bool = false
        var requests: [LoopbackRequest] = []
        var waiters: [(count: Int, continuation: CheckedContinuation<Void, Never>)] = []
    }

    let state: Mutex<State>
    private let descriptor: Int32
    private let handler: LoopbackServer.Handler

    init(_ descriptor: Int32, handler: @escaping LoopbackServer.Handler) {
        self.descriptor = descriptor
        self.handler = handler
        state = Mutex(State(descriptors: [descriptor]))
    }

    func run() {
        defer { release(descriptor) }
        var count = 0
        while !state.withLock({ $0.isStopped }) {
            let client = accept(descriptor, nil, nil)
            guard client >= 0 else { continue }
            _ = fcntl(client, F_SETFD, FD_CLOEXEC)
            count += 1
            state.withLock { state in
                state.descriptors.insert(client)
                if state.isStopped { shutdown(client, Int32(SHUT_RDWR)) }
            }
            Thread.detachNewThread { [count] in self.serve(client, number: count) }
        }
    }

    func wakeWaiters() {
        state.withLock { state in
            let needed = state.isStopped ? .max : state.requests.count
            for waiter in state.waiters where waiter.count <= needed { waiter.continuation.resume() }
            state.waiters.removeAll { $0.count <= needed }
        }
    }

    private func serve(_ client: Int32, number: Int) {
        defer { release(client) }
        var buffer = Data()
        var piece = [UInt8](repeating: 0, count: 1 << 16)
        while case let count = recv(client, &piece, piece.count, 0), count > 0 {
            buffer += piece[..<count]
            guard let request = LoopbackRequest(takingFrom: &buffer, connection: number) else { continue }
            state.withLock { $0.requests.append(request) }
            wakeWaiters()
            guard deliver(handler(request), withBody: request.method != "HEAD", to: client) else { return }
        }
    }

    /// Returns whether the connection stays open.
    private func deliver(_ reply: LoopbackReply, withBody: Bool, to client: Int32) -> Bool {
        let body = withBody ? reply.body : Data()
        switch reply.delivery {
        case .whole:
            return write(reply.head + body, to: client)
        case .hang:
            return true
        case .drop:
            return false
        case .cut(let count):
            _ = write(reply.head + body.prefix(count), to: client)
            return false
        case .trickle(let pause):
            return write(reply.head, to: client)
                && body.allSatisfy { byte in
                    Thread.sleep(forTimeInterval: pause)
                    return write(Data([byte]), to: client)
                }
        }
    }

    private func write(_ data: Data, to client: Int32) -> Bool {
        data.withUnsafeBytes { send(client, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) == $0.count }
    }

    private func release(_ descriptor: Int32) {
        state.withLock { _ = $0.descriptors.remove(descriptor) }
        close(descriptor)
    }
}
