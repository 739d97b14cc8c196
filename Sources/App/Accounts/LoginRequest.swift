import PosternModel

/// Who is asking to be let in, and where.
public struct LoginRequest: Sendable {
    /// As the person typed it. Empty means this computer.
    public var server: String
    public var user: String
    /// Nil to find out from the server.
    public var kind: AccountKind?
    public var loginURL: String?
    public var headers: [Connection.Header] = []
    public var caFile: String?
    public var allowsPlainHTTP: Bool = false
    /// Whether the login outlasts this process.
    public var stays: Bool = true

    public init(server: String = "", user: String = "") {
        self.server = server
        self.user = user
    }

    public var isLocal: Bool { server.trimmed.isEmpty }

    func connection() throws -> Connection {
        var connection = Connection(server: try ServerAddress(server).description)
        connection.loginURL = loginURL
        connection.headers = headers
        connection.caFile = caFile
        connection.allowsPlainHTTP = allowsPlainHTTP
        return connection
    }
}

/// A login that worked.
public struct Admission: Sendable {
    public let account: Account
    /// A local account's new recovery code. It is shown once and only its hash is kept.
    public var recoveryCode: String?
    /// What the person should know about where their secret went.
    public var notice: String?
}
