import PosternHTTP
import PosternJSON
import PosternModel
import PosternSync

/// Plain JSON servers: reqres, JSONPlaceholder, json-server and those like them.
public struct RESTProvider: RegisteringProvider {
    /// reqres has a login but no posts, and JSONPlaceholder has posts but no login.
    public static let demoPairing: [String: String] = ["https://reqres.in": "https://jsonplaceholder.typicode.com"]

    public let kind: AccountKind = .rest
    private let client: any HTTPClient
    private let pairing: [String: String]

    /// - Parameter pairing: For each server that only logs people in, the address from which its data is read.
    public init(client: any HTTPClient, pairing: [String: String] = RESTProvider.demoPairing) {
        self.client = client
        self.pairing = pairing
    }

    public func recognise(_ connection: Connection) async throws -> Connection? {
        if pairing[connection.server] != nil { return paired(connection) }
        let session = session(for: connection, secret: nil)
        let server = try ServerSession.url(connection.server)
        for root in [server, server.appending("api")] {
            for resource in [RESTResource.posts, .todos] {
                let response = try await session.send(resource.probe(under: root))
                if [429, 502, 503, 504].contains(response.status) { throw response.restFailure }
                guard (response.isSuccess && response.looksLikeJSON) || Self.asksForToken(response) else { continue }
                var found = connection
                if root != server { found.apiRoot = root.description }
                return found
            }
        }
        for url in try RESTLogin(session: session, connection: connection).routes(for: .login) {
            let response = try await session.send(.json("POST", url, body: [:]), followsRedirects: false)
            if Self.asksForToken(response) || ([400, 422].contains(response.status) && response.looksLikeJSON) {
                return connection
            }
        }
        return nil
    }

    public func logIn(_ connection: Connection, user: String, password: String) async throws -> Grant {
        var members = [JSONValue.Member("email", .string(user)), JSONValue.Member("password", .string(password))]
        if !user.contains("@") { members.append(JSONValue.Member("username", .string(user))) }
        return try await enter(connection, by: .login, body: .object(members), password: password)
    }

    public func register(_ connection: Connection, user: String, email: String, password: String) async throws -> Grant
    {
        var members = [JSONValue.Member("email", .string(email)), JSONValue.Member("password", .string(password))]
        if user != email { members.append(JSONValue.Member("name", .string(user))) }
        return try await enter(connection, by: .register, body: .object(members), password: password)
    }

    public func enterAsGuest(_ connection: Connection) async throws -> Grant {
        let connection = paired(connection)
        let replies = try await probeLists(of: connection, secret: nil)
        let readable = replies.filter { $0.response.isSuccess && $0.response.looksLikeJSON }.map(\.resource)
        if readable.isEmpty {
            guard let refusal = replies.map(\.response).first(where: { !$0.isSuccess && $0.status != 404 }) else {
                throw ServerError.unknownServer(server: try ServerSession.url(connection.server).origin.name)
            }
            throw refusal.status == 401 ? refusal.refusal : refusal.restFailure
        }
        let failing = replies.filter { $0.response.status == 429 || $0.response.status >= 500 }.map(\.resource)
        return Grant(connection: connection, capabilities: Self.capabilities(for: readable + failing), secret: nil)
    }

    public func backend(for account: Account, secret: Secret?) -> any Backend {
        // An account without a connection has no address, which its first request reports.
        let connection = account.connection ?? Connection(server: "")
        return RESTBackend(
            session: session(for: connection, secret: secret), root: connection.apiRoot ?? connection.server,
            account: account)
    }

    private func enter(
        _ connection: Connection, by action: RESTLogin.Action, body: JSONValue, password: String
    ) async throws -> Grant {
        var connection = paired(connection)
        let login = RESTLogin(session: session(for: connection, secret: nil), connection: connection)
        let token = try await login.token(by: action, body: body, password: password)
        let secret = Secret(.token, token.value)
        connection.userID = token.userID
        let present = try await probeLists(of: connection, secret: secret).filter { $0.response.status != 404 }
        return Grant(
            connection: connection, capabilities: Self.capabilities(for: present.map(\.resource)), secret: secret)
    }

    /// Finds which lists the server has, so that items of another kind stay on this computer.
    private func probeLists(
        of connection: Connection, secret: Secret?
    ) async throws -> [(resource: RESTResource, response: HTTPResponse)] {
        let session = session(for: connection, secret: secret)
        let root = try ServerSession.url(connection.apiRoot ?? connection.server)
        var replies: [(resource: RESTResource, response: HTTPResponse)] = []
        for resource in RESTResource.items {
            replies.append((resource, try await session.send(resource.probe(under: root))))
        }
        return replies
    }

    private func paired(_ connection: Connection) -> Connection {
        var result = connection
        result.apiRoot = pairing[connection.server] ?? connection.apiRoot
        return result
    }

    /// Only a token is ever sent as a bearer, never a person's password.
    private func session(for connection: Connection, secret: Secret?) -> ServerSession {
        let authorization = secret.flatMap { $0.kind == .token ? "Bearer \($0.value)" : nil }
        return ServerSession(client: client, connection: connection, authorization: authorization)
    }

    /// A CalDAV server may answer in JSON too, but asks for Basic authentication.
    private static func asksForToken(_ response: HTTPResponse) -> Bool {
        guard response.status == 401 || response.status == 403 else { return false }
        let challenges = response.headers.values(of: "WWW-Authenticate").joined(separator: " ").lowercased()
        return !challenges.contains("basic") && (response.looksLikeJSON || challenges.contains("bearer"))
    }

    private static func capabilities(for resources: [RESTResource]) -> Capabilities {
        var capabilities = Capabilities()
        for resource in resources {
            guard let kind = resource.kind else { continue }
            capabilities.kinds[kind] = resource.support
        }
        return capabilities
    }
}
