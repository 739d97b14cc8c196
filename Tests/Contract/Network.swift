import PosternHTTP
import PosternSync
import Synchronization

/// The way between one device and its server, on which things can be made to go wrong.
public final class Network: Sendable {
    public enum Fault: Sendable, CaseIterable {
        /// No connection comes about.
        case offline
        /// The request leaves and never arrives.
        case lostRequest
        /// The server acts, and its reply never arrives.
        case lostReply
        /// The server acts, and the sync stops dead with no chance to note anything.
        case crash
    }

    /// What `Fault.crash` throws.
    public struct Crash: Error, Equatable {}

    /// Runs as each request leaves, and may do whatever a person could meanwhile.
    public typealias Rule = @Sendable (_ isWrite: Bool) async throws -> Fault?

    private let rule: Mutex<Rule?> = Mutex(nil)

    private let http: Mutex<any HTTPClient> = Mutex(CurlClient(userAgent: "PosternTests"))

    public init() {}

    /// Replaces the client that carries real HTTP.
    public func use(_ client: any HTTPClient) { http.withLock { $0 = client } }

    public func follow(_ rule: Rule?) { self.rule.withLock { $0 = rule } }

    /// Spoils one write, after letting `skipped` others through. The network is then sound again.
    public func spoilWrite(
        with fault: Fault?, after skipped: Int = 0, meanwhile: @escaping @Sendable () async throws -> Void = {}
    ) {
        let writes = Atomic(0)
        follow { isWrite in
            guard isWrite, writes.add(1, ordering: .relaxed).oldValue == skipped else { return nil }
            try await meanwhile()
            return fault
        }
    }

    public func carry<Reply>(isWrite: Bool, _ request: () async throws -> Reply) async throws -> Reply {
        let broken = ServerError.interrupted(server: "server")
        switch try await rule.withLock({ $0 })?(isWrite) {
        case nil: return try await request()
        case .offline: throw ServerError.unreachable(server: "server", reason: "the network is down")
        case .lostRequest: throw broken
        case let fault:
            // A refusal is a reply too, and is lost like any other.
            _ = try? await request()
            throw fault == .crash ? Crash() : broken
        }
    }

    /// Real HTTP that goes by way of this network.
    public var client: any HTTPClient { Client(network: self) }

    private struct Client: HTTPClient {
        let network: Network

        func send(_ request: HTTPRequest) async throws -> HTTPResponse {
            let isRead = ["GET", "HEAD", "OPTIONS", "PROPFIND", "REPORT"].contains(request.method)
            return try await network.carry(isWrite: !isRead) { try await network.http.withLock { $0 }.send(request) }
        }
    }
}
