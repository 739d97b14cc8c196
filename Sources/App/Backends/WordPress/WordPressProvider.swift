import FoundationEssentials
import PosternHTTP
import PosternModel
import PosternSync

/// WordPress sites, through their REST API. The ordinary password is traded for an application password at once.
public struct WordPressProvider: MailingProvider {
    public let kind: AccountKind = .wordpress
    private let client: any HTTPClient

    public init(client: any HTTPClient) {
        self.client = client
    }

    public func recognise(_ connection: Connection) async throws -> Connection? {
        try await WordPressDiscovery(client: client).find(connection)
    }

    public func logIn(_ connection: Connection, user: String, password: String) async throws -> Grant {
        let mayBePasted = ApplicationPassword.resembles(password)
        if mayBePasted, let grant = try await grant(connection, user: user, token: password) { return grant }
        let advice =
            mayBePasted
            ? "If it is a valid application password, \(ApplicationPassword.strippedHeaderAdvice)"
            : ApplicationPassword.advice
        let forms = try await forms(of: connection)
        let cookie: HTTPHeader?
        do {
            cookie = try await forms.logIn(user: user, password: password)
        } catch ServerError.wrongPassword(let complaint?) {
            throw ServerError.wrongPassword(reason: "\(complaint) \(advice)")
        }
        guard let cookie, let nonce = try await forms.nonce(for: cookie) else {
            let server = try ServerSession.url(connection.server).origin.name
            throw ServerError.unsendable(reason: "The login form of \(server) did not let Postern in. \(advice)")
        }
        let outcome: Result<Grant, any Error>
        do {
            outcome = .success(try await obtainGrant(connection, user: user, session: [cookie, nonce]))
        } catch {
            outcome = .failure(error)
        }
        // The cookie is kept nowhere, so a session that cannot be ended just expires unused.
        try? await forms.logOut(cookie)
        return try outcome.get()
    }

    public func enterAsGuest(_ connection: Connection) async throws -> Grant {
        let reply = try await api(connection).send("GET", "posts", ["per_page": "1", "_fields": "id"])
        if reply.status == 401 {
            throw ServerError.refused(
                server: reply.response.url.origin.name, status: 401, reason: "it is closed to guests. Log in instead.")
        }
        _ = try reply.rows()
        return Grant(connection: connection, capabilities: WordPressUser.guest.capabilities, secret: nil)
    }

    public func register(_ connection: Connection, user: String, email: String) async throws {
        try await forms(of: connection).register(user: user, email: email)
    }

    public func requestPasswordReset(_ connection: Connection, user: String) async throws {
        try await forms(of: connection).requestPasswordReset(user: user)
    }

    public func revoke(_ secret: Secret, of account: Account) async throws {
        guard let connection = account.connection, let id = connection.issuedTokenID else { return }
        try await ApplicationPassword.revoke(id, at: api(connection, user: account.user, token: secret.value))
    }

    public func backend(for account: Account, secret: Secret?) -> any Backend {
        // An account without a connection has no address, which its first request reports.
        let connection = account.connection ?? Connection(server: "")
        let clock = ServerClock()
        let site = WordPressSite(isGuest: secret == nil, clock: clock) {
            try api(connection, user: account.user, token: secret?.value, clock: clock)
        }
        return WordPressBackend(site: site)
    }

    /// - Parameter session: The headers of someone who has logged in through the form.
    private func obtainGrant(_ connection: Connection, user: String, session: [HTTPHeader]) async throws -> Grant {
        var api = try api(connection)
        api.headers = session
        let issued = try await ApplicationPassword(issuedBy: api)
        if var grant = try await grant(connection, user: user, token: issued.value) {
            grant.connection.issuedTokenID = issued.id
            return grant
        }
        try await ApplicationPassword.revoke(issued.id, at: api)
        throw ServerError.refused(
            server: api.server, status: 401,
            reason: "the password is right, but \(ApplicationPassword.strippedHeaderAdvice)")
    }

    /// Nil if the site does not know the user by this application password.
    private func grant(_ connection: Connection, user: String, token: String) async throws -> Grant? {
        do {
            let known = try await WordPressUser.current(at: api(connection, user: user, token: token))
            var connection = connection
            connection.userID = known.id
            connection.issuedTokenID = nil
            return Grant(connection: connection, capabilities: known.capabilities, secret: Secret(.token, token))
        } catch ServerError.needsPassword {
            return nil
        }
    }

    private func forms(of connection: Connection) async throws -> WordPressForms {
        try await WordPressForms(api(connection), connection: connection)
    }

    private func api(
        _ connection: Connection, user: String = "", token: String? = nil, clock: ServerClock = ServerClock()
    ) throws -> WordPressAPI {
        let authorization = token.map { ServerSession.basic(user: user, password: $0) }
        return WordPressAPI(
            session: ServerSession(client: client, connection: connection, authorization: authorization, clock: clock),
            root: try ServerSession.url(connection.apiRoot ?? connection.server))
    }
}
