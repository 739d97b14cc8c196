import FoundationEssentials
import PosternModel
import PosternSync

/// A password that works only on the REST API, and that can be revoked on its own.
struct ApplicationPassword {
    static let route: String = "users/me/application-passwords"
    static let advice: String =
        "If the site uses two-factor login or a captcha, make an application password under Users, Profile, "
        + "and give that as the password."
    static let strippedHeaderAdvice: String =
        "the host may be stripping the Authorization header before WordPress sees it. Ask the host to pass it on."

    let id: String
    let value: String

    /// WordPress makes them of 24 letters and digits, and shows them in groups of four.
    static func resembles(_ password: String) -> Bool {
        let characters = password.filter { $0 != " " }
        return characters.count == 24 && characters.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
    }

    /// - Parameter api: Logged in by cookie.
    init(issuedBy api: WordPressAPI) async throws {
        // A name cannot be used twice.
        let name = "Postern \(UUID().uuidString.prefix(8).lowercased())"
        let reply = try await api.send("POST", Self.route, body: ["name": .string(name)])
        if reply.status == 501 || reply.code == "rest_no_route" {
            throw ServerError.refused(
                server: api.server, status: reply.status,
                reason: "it offers no application passwords. They need https and WordPress 5.6, and a security "
                    + "plugin may have turned them off. You can still read the site as a guest.")
        }
        let issued = try reply.object()
        guard let id = issued["uuid"]?.text, let value = issued["password"]?.text else { throw reply.unreadable }
        self.id = id
        self.value = value
    }

    static func revoke(_ id: String, at api: WordPressAPI) async throws {
        let reply = try await api.send("DELETE", "\(route)/\(id)")
        // Both mean that it has been revoked on the site already.
        if reply.status != 401, reply.code != "rest_application_password_not_found" { _ = try reply.object() }
    }
}
