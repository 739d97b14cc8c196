/// How to reach an account's server. It holds no password or token.
public struct Connection: Hashable, Codable, Sendable {
    public struct Header: Hashable, Codable, Sendable {
        public var name: String
        public var value: String

        public init(name: String, value: String) {
            self.name = name
            self.value = value
        }
    }

    /// The server's address with its scheme and no trailing slash, such as `https://blog.example/site`.
    public var server: String
    /// Where the data is, when the back end found it somewhere other than `server`.
    public var apiRoot: String?
    /// Where to log in, when the person said that it is not the usual place.
    public var loginURL: String?
    /// Sent with every request to `server` and `loginURL`, and to no other origin.
    public var headers: [Header] = []
    /// A file of certificates to trust, for a private authority.
    public var caFile: String?
    /// Whether the person agreed to plain http beyond loopback.
    public var allowsPlainHTTP: Bool = false
    /// The id by which the server knows the user.
    public var userID: String?
    /// The server's id for a token that Postern obtained, and so revokes. Nil for one that the person brought.
    public var issuedTokenID: String?
    /// Whether the server asks for Digest authentication rather than Basic. Format 1 did not store it.
    public var asksForDigest: Bool?

    public init(server: String) {
        self.server = server
    }
}
