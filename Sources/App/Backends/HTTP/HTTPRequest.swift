import PosternJSON
import PosternModel

public struct HTTPRequest: Hashable, Sendable {
    /// A user and a password for Digest authentication, which takes a challenge from the server first.
    public struct DigestLogin: Hashable, Sendable {
        let user: String
        let password: String

        public init(user: String, password: String) {
            self.user = user
            self.password = password
        }
    }

    public var method: String
    public var url: HTTPURL
    public var headers: [HTTPHeader]
    public var body: [UInt8]?
    /// Sent in place of `body`, a piece at a time and for as long as it takes.
    public var stream: StreamedBody?
    /// A file of certificates to trust.
    public var caFile: String?
    public var digestLogin: DigestLogin?

    public init(_ method: String = "GET", _ url: HTTPURL, headers: [HTTPHeader] = [], body: [UInt8]? = nil) {
        self.method = method
        self.url = url
        self.headers = headers
        self.body = body
    }

    /// A request that asks for JSON, and sends some if there is a `body`.
    public static func json(_ method: String = "GET", _ url: HTTPURL, body: JSONValue? = nil) -> HTTPRequest {
        let names = body == nil ? ["Accept"] : ["Accept", "Content-Type"]
        let headers = names.map { HTTPHeader(name: $0, value: "application/json") }
        return HTTPRequest(method, url, headers: headers, body: body.map { Array($0.serialized().utf8) })
    }

    /// How a message names the request. The query is left out, since it may hold a secret.
    public var route: String { "\(method) \(url.path.isEmpty ? "/" : url.path)" }
}
