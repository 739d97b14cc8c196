import PosternHTTP
import PosternModel
import Synchronization

/// A host that keeps the reply to every GET for ever, whoever asks and whatever the request's headers say.
public final class CachingClient: HTTPClient {
    private let client: CurlClient = CurlClient(userAgent: "PosternTests")
    private let ignoredKeys: Set<Substring>
    private let replies: Mutex<[String: HTTPResponse]> = Mutex([:])

    /// - Parameter ignoredKeys: Parameters that play no part in finding a reply.
    public init(ignoring ignoredKeys: Set<Substring> = []) {
        self.ignoredKeys = ignoredKeys
    }

    public func send(_ request: HTTPRequest) async throws -> HTTPResponse {
        guard request.method == "GET" else { return try await client.send(request) }
        let parameters = (request.url.query ?? "").split(separator: "&")
        let kept = parameters.filter { !ignoredKeys.contains($0.prefix { $0 != "=" }) }
        let key = request.url.path + "?" + kept.joined(separator: "&")
        if let reply = replies.withLock({ $0[key] }) { return reply }
        let reply = try await client.send(request)
        replies.withLock { $0[key] = reply }
        return reply
    }
}
