import PosternHTTP
import PosternSync

/// Real HTTP that reaches only this computer, whatever address a test's keys have typed.
struct LoopbackClient: HTTPClient {
    private let client: CurlClient

    init(limits: CurlClient.Limits) {
        client = CurlClient(userAgent: "test", limits: limits)
    }

    func send(_ request: HTTPRequest) async throws -> HTTPResponse {
        guard request.url.origin.isLoopback else {
            throw ServerError.unreachable(server: request.url.origin.name, reason: "tests stay on this computer")
        }
        return try await client.send(request)
    }
}
