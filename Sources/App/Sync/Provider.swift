import PosternModel

/// One protocol's way in: it recognises its servers, logs in to them and makes their back ends.
public protocol Provider: Sendable {
    var kind: AccountKind { get }

    /// Looks at the server without sending a password.
    ///
    /// - Returns: The connection with whatever was discovered, or nil when the server is not of this kind.
    func recognise(_ connection: Connection) async throws -> Connection?

    func logIn(_ connection: Connection, user: String, password: String) async throws -> Grant

    /// Checks that the server can be read with no login.
    func enterAsGuest(_ connection: Connection) async throws -> Grant

    func backend(for account: Account, secret: Secret?) -> any Backend

    /// Makes a secret that Postern obtained worthless, at logout. One that the person brought is left alone.
    func revoke(_ secret: Secret, of account: Account) async throws
}

extension Provider {
    public func revoke(_ secret: Secret, of account: Account) async throws {}
}

/// A provider whose servers make a user with the password that they are given.
public protocol RegisteringProvider: Provider {
    /// Makes a user on the server and logs in as them.
    func register(_ connection: Connection, user: String, email: String, password: String) async throws -> Grant
}

/// A provider whose servers mail a link with which to set a password. Returning means that the server said it has.
public protocol MailingProvider: Provider {
    func register(_ connection: Connection, user: String, email: String) async throws

    /// - Parameter user: The user name or the e-mail address.
    func requestPasswordReset(_ connection: Connection, user: String) async throws
}

/// What proves to a server who the person is.
public struct Secret: Hashable, Codable, Sendable, CustomStringConvertible {
    public enum Kind: String, Codable, Sendable {
        /// Can be revoked, so it may be kept in a file when there is no keyring.
        case token
        /// The person's real password.
        case password
    }

    public let kind: Kind
    public let value: String

    public init(_ kind: Kind, _ value: String) {
        self.kind = kind
        self.value = value
    }

    /// Never the value, so that a secret cannot slip into a message.
    public var description: String { "(\(kind.rawValue))" }
}

/// The result of being let in.
public struct Grant: Sendable {
    public var connection: Connection
    public var capabilities: Capabilities
    /// Nil for a guest.
    public var secret: Secret?

    public init(connection: Connection, capabilities: Capabilities, secret: Secret?) {
        self.connection = connection
        self.capabilities = capabilities
        self.secret = secret
    }
}
