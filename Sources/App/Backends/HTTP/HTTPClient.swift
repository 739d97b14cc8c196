import PosternModel

public typealias HTTPHeader = Connection.Header

/// Carries one request and its reply. Redirects, credentials and consent to plain http are `ServerSession`'s work,
/// and back ends talk through one of those.
public protocol HTTPClient: Sendable {
    /// Returns the reply whatever its status.
    ///
    /// - Throws: `ServerError` when no whole reply arrives, `InvalidHeader`, or `CancellationError`.
    func send(_ request: HTTPRequest) async throws -> HTTPResponse
}
