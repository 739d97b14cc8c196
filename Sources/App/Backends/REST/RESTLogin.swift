import FoundationEssentials
import PosternHTTP
import PosternJSON
import PosternModel
import PosternSync

/// Trades an e-mail address and a password for a token.
struct RESTLogin {
    struct Token {
        let value: String
        let userID: String?
    }

    enum Action: String {
        case login, register
    }

    let session: ServerSession
    let connection: Connection

    /// The addresses to try, in order. Beside a login address that the person gave, `register` is its sibling.
    func routes(for action: Action) throws -> [HTTPURL] {
        if let given = try connection.loginURL.map(ServerSession.url) {
            return action == .login ? [given] : [given.resolving(action.rawValue)].compactMap { $0 }
        }
        let server = try ServerSession.url(connection.server)
        let routes = [[], ["api"], ["auth"], ["api", "auth"]].map { server.appending(segments: $0 + [action.rawValue]) }
        let besideData = try ServerSession.url(connection.apiRoot ?? connection.server).appending(action.rawValue)
        return routes.filter { $0 == besideData } + routes.filter { $0 != besideData }
    }

    /// - Parameter body: What to send; it holds `password`.
    func token(by action: Action, body: JSONValue, password: String) async throws -> Token {
        for url in try routes(for: action) {
            let request = HTTPRequest.json("POST", url, body: body)
            let response = try await session.send(request)
            if response.isSuccess, response.looksLikeJSON { return try Self.token(in: response, to: request) }
            if response.isSuccess || [404, 405, 501].contains(response.status) { continue }
            throw Self.failure(of: action, in: response, hiding: password)
        }
        throw ServerError.refused(
            server: try ServerSession.url(connection.loginURL ?? connection.server).origin.name, status: 404,
            reason: "Postern found no \(action.rawValue) route. Name the login route with --login-url, or use --guest.")
    }

    private static func failure(of action: Action, in response: HTTPResponse, hiding password: String) -> ServerError {
        if response.demandsAPIKey { return response.refusal }
        // Some servers repeat the request in their message. A very short password would match ordinary words.
        let reason = password.count < 4 ? response.message : response.message?.replacing(password, with: "…")
        let isTurnedDown =
            response.status == 401 || ([400, 403, 422].contains(response.status) && response.looksLikeJSON)
        guard isTurnedDown else { return response.failure(reason: reason) }
        if action == .login { return .wrongPassword(reason: reason) }
        return .refused(server: response.url.origin.name, status: response.status, reason: reason)
    }

    private static func token(in response: HTTPResponse, to request: HTTPRequest) throws -> Token {
        let reply: JSONValue
        do {
            reply = try JSONValue(parsing: response.body)
        } catch let error as JSONError {
            throw response.unreadable(error, from: request)
        }
        guard let value = (reply["token"] ?? reply["accessToken"] ?? reply["access_token"])?.text, !value.isEmpty else {
            throw response.unreadable("it holds no \"token\" or \"accessToken\"", from: request)
        }
        return Token(value: value, userID: (reply["user"]?["id"] ?? reply["id"])?.text ?? subject(ofJWT: value))
    }

    /// The user that a token names. Nil for a token that is no JWT, which is no fault.
    private static func subject(ofJWT token: String) -> String? {
        let parts = token.split(separator: ".", omittingEmptySubsequences: false)
        guard parts.count == 3 else { return nil }
        let base64 = parts[1].replacing("-", with: "+").replacing("_", with: "/")
        guard
            let claims = Data(base64Encoded: String(base64) + String(repeating: "=", count: (4 - base64.count % 4) % 4))
        else { return nil }
        return (try? JSONValue(parsing: Array(claims)))?["sub"]?.text
    }
}
