import PosternHTTP
import PosternMarkup
import PosternModel
import PosternSync
import PosternText

/// The forms of `wp-login.php`, filled in as a browser would.
struct WordPressForms {
    private let session: ServerSession
    private let page: HTTPURL
    /// Where WordPress is installed, which may be a folder below the site.
    private let folder: HTTPURL

    init(_ api: WordPressAPI, connection: Connection) async throws {
        session = api.session
        let server = try ServerSession.url(connection.server)
        // A site that keeps its index private has the forms in the usual place, or is given `loginURL`.
        let index = try? await api.send("GET", nil, ["_fields": "url"]).object()
        folder = index?["url"]?.text.flatMap(HTTPURL.init).flatMap { $0.origin == server.origin ? $0 : nil } ?? server
        page = try connection.loginURL.map(ServerSession.url) ?? folder.appending("wp-login.php")
    }

    /// - Returns: The Cookie header of the new session; nil if the form did not lead to one and did not say why.
    func logIn(user: String, password: String) async throws -> HTTPHeader? {
        let response = try await submit(to: page, ["log": user, "pwd": password])
        let cookies = response.headers.values(of: "Set-Cookie").map { $0.prefix { $0 != ";" } }
        // A plugin that wants a second factor clears the cookies again in the same reply.
        let latest = Dictionary(cookies.map { ($0.prefix { $0 != "=" }, $0) }) { $1 }
        guard latest.keys.contains(where: { $0.hasPrefix("wordpress_logged_in_") }) else {
            if let complaint = Self.complaint(in: response) {
                throw ServerError.wrongPassword(reason: complaint.replacing(" Lost your password?", with: ""))
            }
            if case .busy = response.failure(reason: nil) { throw response.failure(reason: nil) }
            return nil
        }
        return HTTPHeader(name: "Cookie", value: latest.values.sorted().joined(separator: "; "))
    }

    /// What the REST API wants beside the cookie; nil if the session does not count as logged in.
    func nonce(for cookie: HTTPHeader) async throws -> HTTPHeader? {
        let url = folder.appending("wp-admin", "admin-ajax.php").adding(query: ["action": "rest-nonce"])
        let response = try await get(url, cookie: cookie)
        let nonce = Self.text(of: response).firstMatch(of: /\b[0-9a-f]{10}\b/.wordBoundaryKind(.simple))
        return response.isSuccess ? nonce.map { HTTPHeader(name: "X-WP-Nonce", value: String($0.output)) } : nil
    }

    func logOut(_ cookie: HTTPHeader) async throws {
        let url = page.adding(query: ["action": "logout"])
        let question = Self.text(of: try await get(url, cookie: cookie))
        guard let nonce = question.firstMatch(of: /_wpnonce=([0-9a-f]+)/) else { return }
        _ = try await get(url.adding(query: ["_wpnonce": String(nonce.1)]), cookie: cookie)
    }

    func register(user: String, email: String) async throws {
        try await requestMail("register", ["user_login": user, "user_email": email])
    }

    func requestPasswordReset(user: String) async throws {
        try await requestMail("lostpassword", ["user_login": user])
    }

    private func requestMail(_ action: String, _ fields: KeyValuePairs<String, String>) async throws {
        let url = page.adding(query: ["action": action])
        let response = try await submit(to: url, fields)
        let location = response.headers["Location"] ?? ""
        if location.contains("checkemail=") { return }
        if location.contains("registration=disabled") {
            throw ServerError.unsendable(reason: "\(page.origin.name) does not let people sign up. Ask its owner.")
        }
        let advice = "\(page.origin.name) did not take the form; it may want a captcha. Open \(url) in a browser."
        throw ServerError.unsendable(reason: Self.complaint(in: response) ?? advice)
    }

    private func submit(to url: HTTPURL, _ fields: KeyValuePairs<String, String>) async throws -> HTTPResponse {
        let form = HTTPURL(origin: url.origin).adding(query: fields).query ?? ""
        let type = HTTPHeader(name: "Content-Type", value: "application/x-www-form-urlencoded")
        return try await session.send(
            HTTPRequest("POST", url, headers: [type], body: Array(form.utf8)), followsRedirects: false)
    }

    private func get(_ url: HTTPURL, cookie: HTTPHeader) async throws -> HTTPResponse {
        try await session.send(HTTPRequest("GET", url, headers: [cookie]), followsRedirects: false)
    }

    private static func text(of response: HTTPResponse) -> String {
        String(decoding: response.body.prefix(1 << 20), as: UTF8.self)
    }

    /// The words in the box above the form.
    private static func complaint(in response: HTTPResponse) -> String? {
        let page = text(of: response)
        guard let mark = page.firstRange(of: "id=\"login_error\"") else { return nil }
        let rest = page[mark.upperBound...].drop { $0 != ">" }.dropFirst()
        let box = rest[..<(rest.firstRange(of: "</div>")?.lowerBound ?? rest.endIndex)]
        return Document.plainText(ofHTML: String(box)).replacing("Error: ", with: "").excerpt(limit: 300)
    }
}
