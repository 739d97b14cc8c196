import FoundationEssentials
import PosternHTTP
import PosternModel
import PosternSync

/// CalDAV servers, with Basic or Digest authentication. The address may be the host's, a principal's or a list's.
public struct CalDAVProvider: Provider {
    public let kind: AccountKind = .caldav
    private let client: any HTTPClient
    private let now: @Sendable () -> Date

    /// - Parameter now: The clock for the change stamps in to-dos.
    public init(client: any HTTPClient, now: @escaping @Sendable () -> Date = { Date() }) {
        self.client = client
        self.now = now
    }

    public func recognise(_ connection: Connection) async throws -> Connection? {
        let session = ServerSession(client: client, connection: connection)
        for url in try CalDAVDiscovery.startingPoints(of: connection) {
            let response = try await session.send(
                HTTPRequest("PROPFIND", url, headers: [HTTPHeader(name: "Depth", value: "0")]))
            if response.status == 207 { return connection }
            let schemes = response.authenticationSchemes
            guard response.status == 401, !schemes.isDisjoint(with: ["basic", "digest"]) else { continue }
            var found = connection
            if !schemes.contains("basic") { found.asksForDigest = true }
            return found
        }
        return nil
    }

    public func logIn(_ connection: Connection, user: String, password: String) async throws -> Grant {
        do {
            return try await enter(connection, user: user, secret: Secret(.password, password))
        } catch ServerError.needsPassword {
            throw ServerError.wrongPassword(reason: "An account with two-factor login needs an app password.")
        }
    }

    public func enterAsGuest(_ connection: Connection) async throws -> Grant {
        do {
            return try await enter(connection, user: "", secret: nil)
        } catch ServerError.needsPassword(let server) {
            throw ServerError.refused(server: server, status: 401, reason: "it is closed to guests. Log in instead.")
        }
    }

    public func backend(for account: Account, secret: Secret?) -> any Backend {
        // An account without a connection has no address, which its first request reports.
        let connection = account.connection ?? Connection(server: "")
        let session = session(for: connection, user: account.user, secret: secret)
        return CalDAVBackend(home: Result { try CalendarHome(session: session, connection: connection) }, now: now)
    }

    private func enter(_ connection: Connection, user: String, secret: Secret?) async throws -> Grant {
        let session = session(for: connection, user: user, secret: secret)
        var found = connection
        found.apiRoot = try await CalDAVDiscovery(session: session, connection: connection).home().description
        try await CalendarHome(session: session, connection: found).checkAccess()
        return Grant(connection: found, capabilities: CalDAVBackend.capabilities, secret: secret)
    }

    private func session(for connection: Connection, user: String, secret: Secret?) -> ServerSession {
        guard let secret else { return ServerSession(client: client, connection: connection) }
        guard connection.asksForDigest == true else {
            let authorization = ServerSession.basic(user: user, password: secret.value)
            return ServerSession(client: client, connection: connection, authorization: authorization)
        }
        var session = ServerSession(client: client, connection: connection)
        session.digestLogin = HTTPRequest.DigestLogin(user: user, password: secret.value)
        return session
    }
}
