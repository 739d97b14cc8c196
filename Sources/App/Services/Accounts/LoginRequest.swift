import FoundationEssentials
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

    /// The command that gave the password. Later runs call it again rather than keep a password.
    public var passwordCommand: String?
    /// Whether a real password may go to a file when there is no keyring.
    public var allowsInsecureStorage: Bool = false

    public init(server: String = "", user: String = "") {
        self.server = server
        self.user = user
    }

    /// The request that logs in to a known account again.
    public init(account: Account) {
        self.init(server: account.connection?.server ?? "", user: account.user)
        if account.hasServer { kind = account.kind }
        guard let connection = account.connection else { return }
        loginURL = connection.loginURL
        headers = connection.headers
        caFile = connection.caFile
        allowsPlainHTTP = connection.allowsPlainHTTP
    }

    public var isLocal: Bool { server.trimmed.isEmpty }

    /// The first address that would be reached over plain http, unless the person has agreed to that already.
    public func addressNeedingConsent() throws -> ServerAddress? {
        guard !allowsPlainHTTP else { return nil }
        let typed = [server, loginURL ?? ""].filter { !$0.trimmed.isEmpty }
        return try typed.map(ServerAddress.init).first(where: \.needsPlainHTTPConsent)
    }

    func connection() throws -> Connection {
        var connection = Connection(server: try ServerAddress(server).description)
        connection.loginURL = loginURL
        connection.headers = headers
        // Later runs start in other folders.
        connection.caFile = caFile.map { URL(filePath: $0).absoluteURL.path }
        connection.allowsPlainHTTP = allowsPlainHTTP
        return connection
    }
}

extension Connection.Header {
    /// Reads `Name: value`.
    public init(typed line: String) throws {
        guard let colon = line.firstIndex(of: ":"), !line[..<colon].trimmed.isEmpty else {
            throw AccountError.badHeader
        }
        self.init(name: line[..<colon].trimmed, value: line[line.index(after: colon)...].trimmed)
    }
}
