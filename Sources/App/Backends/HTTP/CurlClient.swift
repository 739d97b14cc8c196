import CCurl
import Synchronization

/// HTTP over libcurl. Making one costs nothing: libcurl is loaded by the first request.
public final class CurlClient: HTTPClient {
    public struct Limits: Sendable {
        /// For finding the host, connecting and the TLS handshake.
        public var connect: Duration = .seconds(10)
        /// For a server that sends nothing; counted in whole seconds.
        public var stall: Duration = .seconds(30)
        /// For the whole exchange.
        public var overall: Duration = .seconds(120)
        /// The size of a reply, after decompression.
        public var replyBytes: Int = 128 << 20

        public init() {}
    }

    private let userAgent: String
    private let limits: Limits
    private let idleWorkers: Mutex<[CurlWorker]> = Mutex([])

    public init(userAgent: String, limits: Limits = Limits()) {
        self.userAgent = userAgent
        self.limits = limits
    }

    public func send(_ request: HTTPRequest) async throws -> HTTPResponse {
        try Task.checkCancellation()
        var request = request
        if request.headers["User-Agent"] == nil {
            request.headers.append(HTTPHeader(name: "User-Agent", value: userAgent))
        }
        for header in request.headers { try header.validate() }
        guard let worker = idleWorkers.withLock({ $0.popLast() }) ?? CurlWorker() else {
            throw request.unreachable(
                "libcurl could not start. Check that \(POSTERN_CURL_LIBRARY) is installed, in version 7.68 or later")
        }
        defer { idleWorkers.withLock { $0.append(worker) } }
        return try await worker.perform(request, limits: limits)
    }
}
