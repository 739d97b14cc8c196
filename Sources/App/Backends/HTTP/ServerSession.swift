import FoundationEssentials
import PosternModel
import PosternSync

/// One account's way to its server, shared by all back ends. It decides what may be sent where.
///
/// The authorization goes only to the origin of `Connection.server`, and the connection's headers only there and to
/// that of `Connection.loginURL`.
public struct ServerSession: Sendable {
    public static let redirectLimit: Int = 10
    /// Ask every cache on the way to pass the request on.
    private static let cacheHeaders: [HTTPHeader] = [
        HTTPHeader(name: "Cache-Control", value: "no-cache"), HTTPHeader(name: "Pragma", value: "no-cache"),
    ]

    public let clock: ServerClock
    /// Answers a Digest challenge of the server's own origin.
    public var digestLogin: HTTPRequest.DigestLogin?
    private let client: any HTTPClient
    private let connection: Connection
    private let authorization: String?

    /// - Parameter authorization: The value of the Authorization header.
    public init(
        client: any HTTPClient, connection: Connection, authorization: String? = nil, clock: ServerClock = ServerClock()
    ) {
        self.clock = clock
        self.client = client
        self.connection = connection
        self.authorization = authorization
    }

    /// The value of an Authorization header for Basic authentication.
    public static func basic(user: String, password: String) -> String {
        "Basic " + Data("\(user):\(password)".utf8).base64EncodedString()
    }

    /// Reads one of a connection's addresses.
    public static func url(_ address: String) throws(ServerAddress.Problem) -> HTTPURL {
        if let url = HTTPURL(address) { return url }
        return try ServerAddress(address).url
    }

    /// Returns the last reply, whatever its status.
    public func send(_ request: HTTPRequest, followsRedirects: Bool = true) async throws -> HTTPResponse {
        var next = request
        for _ in 0...Self.redirectLimit {
            let start = ContinuousClock.now
            var response = try await client.send(prepared(next))
            response.cacheAge = clock.read(response, askedAt: start)
            guard followsRedirects, let redirected = try next.redirected(by: response) else { return response }
            next = redirected
        }
        throw ServerError.badReply(
            server: request.url.origin.name,
            problem: "\(request.route) is redirected more than \(Self.redirectLimit) times.")
    }

    private func prepared(_ request: HTTPRequest) throws -> HTTPRequest {
        let origin = request.url.origin
        guard origin.isSecure || origin.isLoopback || connection.allowsPlainHTTP else {
            throw ServerError.insecure(
                server: origin.name, reason: "it uses plain http. Use https, or agree to plain http when logging in")
        }
        var result = request
        result.caFile = connection.caFile
        let isServer = try origin == Self.url(connection.server).origin
        result.digestLogin = isServer ? digestLogin : nil
        if isServer, let authorization, result.headers["Authorization"] == nil {
            result.headers.append(HTTPHeader(name: "Authorization", value: authorization))
        }
        if try isServer || origin == connection.loginURL.map(Self.url)?.origin {
            result.headers += connection.headers.filter { [taken = result.headers] in taken[$0.name] == nil }
        }
        result.headers += Self.cacheHeaders.filter { [taken = result.headers] in taken[$0.name] == nil }
        return result
    }
}
