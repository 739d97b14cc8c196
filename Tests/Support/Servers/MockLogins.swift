import Foundation

/// The login routes of reqres and of json-server-auth.
struct MockLogins {
    private static let reqresUsers: [String] = [
        "george.bluth", "janet.weaver", "emma.wong", "eve.holt", "charles.morris", "tracey.ramos", "michael.lawson",
        "lindsay.ferguson", "tobias.funke", "byron.fields", "george.edwards", "rachel.howell",
    ].map { $0 + "@reqres.in" }

    var tokens: Set<String> = []

    static func reqres(_ request: LoopbackRequest, apiKey: String?) -> LoopbackReply {
        func failure(_ message: String, status: Int = 400) -> LoopbackReply {
            MockJSON.object(["error": .string(message)]).reply(status: status)
        }
        guard request.path.hasPrefix("/api/") else { return .html("<h1>Not found</h1>", status: 404) }
        if let apiKey, request.headers["x-api-key"] != apiKey { return failure("Missing API key.", status: 401) }
        let isLogin = request.path == "/api/login"
        guard request.method == "POST", isLogin || request.path == "/api/register" else {
            return .json("{}", status: 404)
        }
        guard let email = request.fields["email"]?.text else { return failure("Missing email or username") }
        guard request.fields["password"]?.text?.isEmpty == false else { return failure("Missing password") }
        guard let index = reqresUsers.firstIndex(of: email) else {
            return failure(isLogin ? "user not found" : "Note: Only defined users succeed registration")
        }
        var reply: RESTServer.Row = ["token": .string(RESTServer.reqresToken)]
        if !isLogin { reply["id"] = .integer(index + 1) }
        return MockJSON.object(reply).reply()
    }

    /// Nil when the request may go on to the lists.
    mutating func reply(to request: LoopbackRequest, guarded: Set<String>, database: inout MockDatabase)
        -> LoopbackReply?
    {
        let isLogin = ["/login", "/signin"].contains(request.path)
        if request.method == "POST", isLogin || ["/register", "/signup", "/users"].contains(request.path) {
            return admit(request.fields, isLogin: isLogin, database: &database)
        }
        guard guarded.contains(request.segments.first ?? "") else { return nil }
        guard let header = request.headers["authorization"] else {
            return MockJSON.string("Missing authorization header").reply(status: 401)
        }
        return tokens.contains { header == "Bearer \($0)" } ? nil : MockJSON.string("jwt expired").reply(status: 401)
    }

    private mutating func admit(_ fields: RESTServer.Row, isLogin: Bool, database: inout MockDatabase) -> LoopbackReply
    {
        func failure(_ message: String) -> LoopbackReply { MockJSON.string(message).reply(status: 400) }
        guard let email = fields["email"]?.text, let password = fields["password"]?.text, !password.isEmpty else {
            return failure("Email and password are required")
        }
        guard email.contains("@") else { return failure("Email format is invalid") }
        guard password.count >= 4 else { return failure("Password is too short") }
        let existing = database.lists["users"]?.first { $0["email"] == .string(email) }
        if isLogin != (existing != nil) { return failure(isLogin ? "Cannot find user" : "Email already exists") }
        var user = existing ?? database.insert(fields, into: "users")
        guard user.removeValue(forKey: "password") == .string(password) else { return failure("Incorrect password") }
        let claims = #"{"email":"\#(email)","sub":"\#(user["id"]?.text ?? "")"}"#
        let token = [#"{"alg":"HS256"}"#, claims, UUID().uuidString].map(Self.base64URL).joined(separator: ".")
        tokens.insert(token)
        return MockJSON.object(["accessToken": .string(token), "user": .object(user)]).reply(
            status: isLogin ? 200 : 201)
    }

    private static func base64URL(_ text: String) -> String {
        Data(text.utf8).base64EncodedString().replacing("+", with: "-").replacing("/", with: "_").replacing(
            "=", with: "")
    }
}
