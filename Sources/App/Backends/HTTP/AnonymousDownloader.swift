import PosternModel
import PosternSync

/// Downloads over a session that belongs to no account, and so has nothing secret to send.
public struct AnonymousDownloader: Downloader {
    /// What its client should be made with.
    public static var limits: CurlClient.Limits {
        var limits = CurlClient.Limits()
        limits.replyBytes = 10 << 20
        return limits
    }

    private let client: any HTTPClient

    public init(client: any HTTPClient) {
        self.client = client
    }

    public func download(_ url: HTTPURL, caFile: String?) async throws -> [UInt8] {
        var connection = Connection(server: url.origin.description)
        connection.allowsPlainHTTP = true
        connection.caFile = caFile
        let response = try await ServerSession(client: client, connection: connection).send(HTTPRequest("GET", url))
        guard response.status != 401 else {
            throw ServerError.refused(
                server: response.url.origin.name, status: response.status,
                reason: "it wants a login, which Postern does not send for this. Open the link instead.")
        }
        guard response.isSuccess else { throw response.failure(reason: nil) }
        return response.body
    }
}
