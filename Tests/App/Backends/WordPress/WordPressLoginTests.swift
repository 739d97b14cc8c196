import PosternHTTP
import PosternModel
import PosternSync
import PosternTestSupport
import PosternWordPress
import Testing

struct WordPressLoginTests {
    private let provider = WordPressProvider(client: CurlClient(userAgent: "Test/1"))

    @Test(arguments: ["", "/blog"]) func `plain permalinks are found and joined with ampersands`(folder: String)
        async throws
    {
        let site = try MockWordPress(folder: folder)
        let connection = try await site.logIn().connection
        #expect(connection.server == site.server.url + folder)
        #expect(connection.apiRoot == site.server.url + folder + "/?rest_route=/")
        #expect(connection.issuedTokenID == nil)
        #expect(site.server.requests.allSatisfy { $0.target.count { $0 == "?" } <= 1 })
    }

    @Test func `a server that answers everything with JSON is not WordPress`() async throws {
        let server = try LoopbackServer { _ in .json(#"[{"id":1}]"#) }
        #expect(try await provider.recognise(Connection(server: server.url)) == nil)
    }

    @Test func `a site cannot send the login to another server`() async throws {
        let other = try MockWordPress()
        let link = "<\(other.server.url)/?rest_route=/>; rel=\"https://api.w.org/\""
        let server = try LoopbackServer { _ in LoopbackReply(headers: ["Link": link]) }
        let error = await #expect(throws: ServerError.self) {
            try await provider.recognise(Connection(server: server.url))
        }
        #expect(error?.description.contains(other.server.url) == true)
        #expect(other.server.requests.isEmpty)
    }

    @Test(arguments: [MockWordPress.token, "ordinary"])
    func `a host that drops the Authorization header is named as the cause`(password: String) async throws {
        let site = try MockWordPress { request, route, reply in
            switch route {
            case "/wp/v2/users/me": MockWordPress.error("rest_not_logged_in", status: 401)
            case "/wp-login.php" where request.text.contains("pwd=ordinary"):
                LoopbackReply(status: 302, headers: ["Set-Cookie": "wordpress_logged_in_1=x; path=/"])
            case "/wp-login.php": .html(#"<div id="login_error">Incorrect.</div>"#)
            case "/wp-admin/admin-ajax.php": .html("0123456789")
            case _ where route.contains("application-passwords"): .json(#"{"uuid":"u1","password":"new"}"#)
            default: reply
            }
        }
        let error = await #expect(throws: ServerError.self) { try await site.logIn(password: password) }
        #expect(error?.description.contains("stripping the Authorization header") == true)
        #expect(site.server.requests.contains { $0.method == "DELETE" } == (password == "ordinary"))
    }

    @Test func `a second factor leads to the advice to paste an application password`() async throws {
        let site = try MockWordPress { $1 == "/wp-login.php" ? .html("<form>Enter your code</form>") : $2 }
        let error = await #expect(throws: ServerError.self) { try await site.logIn(password: "ordinary") }
        #expect(error?.description.contains("two-factor") == true)
        #expect(site.server.requests.allSatisfy { $0.headers["authorization"] == nil })
    }

    @Test func `a site that is closed to new users says so`() async throws {
        let server = try LoopbackServer { _ in .redirect(to: "/wp-login.php?registration=disabled") }
        let error = await #expect(throws: ServerError.self) {
            try await provider.register(Connection(server: server.url), user: "sam", email: "sam@example.org")
        }
        #expect(error?.description.contains("does not let people sign up") == true)
    }
}
