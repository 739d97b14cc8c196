import PosternContract
import PosternHTTP
import PosternModel
import PosternSync
import Testing

struct ServerSessionTests {
    /// A client on which `/old` redirects.
    private func client(redirectingTo location: String, status: Int = 302) -> FakeClient {
        FakeClient { request in
            let headers = [HTTPHeader(name: "Location", value: location)]
            return HTTPResponse(url: request.url, status: request.url.path == "/old" ? status : 200, headers: headers)
        }
    }

    @discardableResult
    private func send(
        _ method: String = "GET", through client: FakeClient, server: String = "https://a.example",
        allowsPlainHTTP: Bool = false, followsRedirects: Bool = true
    ) async throws -> HTTPResponse {
        var connection = Connection(server: server)
        connection.headers = [HTTPHeader(name: "X-Key", value: "key")]
        connection.caFile = "ca.pem"
        connection.allowsPlainHTTP = allowsPlainHTTP
        let request = HTTPRequest(
            method, try #require(HTTPURL(server + "/old")), headers: [HTTPHeader(name: "Cookie", value: "c")],
            body: method == "GET" ? nil : [1])
        return try await ServerSession(client: client, connection: connection, authorization: "Bearer t")
            .send(request, followsRedirects: followsRedirects)
    }

    @Test func `credentials follow a redirect within the origin`() async throws {
        let client = client(redirectingTo: "/new")
        #expect(try await send(through: client).url.description == "https://a.example/new")
        #expect(client.requests.last?.headers.map(\.value) == ["c", "Bearer t", "key", "no-cache", "no-cache"])
        #expect(client.requests.last?.caFile == "ca.pem")
    }

    @Test(arguments: ["https://b.example/new", "https://a.example:444/new"])
    func `no credential follows a redirect to another origin`(location: String) async throws {
        let client = client(redirectingTo: location)
        try await send(through: client)
        #expect(client.requests.first?.headers.count == 5)
        #expect(client.requests.last?.headers.map(\.name) == ["Cache-Control", "Pragma"])
    }

    @Test(arguments: [
        ("POST", 307, "https://b.example/new"), ("GET", 302, "http://b.example/new"),
        ("GET", 301, "http://a.example/old"), ("GET", 302, "ftp://a/"),
    ])
    func `a body is not sent elsewhere, and https is not left`(method: String, status: Int, location: String) async {
        let client = client(redirectingTo: location, status: status)
        await #expect(throws: ServerError.self) { try await send(method, through: client, allowsPlainHTTP: true) }
        #expect(client.requests.count == 1)
    }

    @Test(arguments: ["http://a.example/new", "http://a.example:8080/new"])
    func `a redirect to plain http on the same host is tried over https`(location: String) async throws {
        let client = client(redirectingTo: location, status: 301)
        try await send("PROPFIND", through: client)
        #expect(client.requests.map(\.url.description) == ["https://a.example/old", "https://a.example/new"])
    }

    @Test(arguments: [("POST", 302, "GET"), ("POST", 303, "GET"), ("POST", 308, "POST"), ("PROPFIND", 301, "PROPFIND")])
    func `only a POST turns into a GET`(method: String, status: Int, next: String) async throws {
        let client = client(redirectingTo: "/new", status: status)
        try await send(method, through: client)
        #expect(client.requests.last?.method == next)
        #expect(client.requests.last?.body == (next == "GET" ? nil : [1]))
    }

    @Test func `a loop of redirects ends, and following is optional`() async throws {
        let client = client(redirectingTo: "/old")
        await #expect(
            throws: ServerError.badReply(server: "a.example", problem: "GET /old is redirected more than 10 times.")
        ) {
            try await send(through: client)
        }
        #expect(try await send(through: client, followsRedirects: false).status == 302)
    }

    @Test func `plain http beyond loopback needs consent`() async throws {
        let client = client(redirectingTo: "/new")
        let error = await #expect(throws: ServerError.self) {
            try await send(through: client, server: "http://a.example")
        }
        #expect(error?.description.contains("plain http") == true)
        #expect(client.requests.isEmpty)
        #expect(try await send(through: client, server: "http://a.example", allowsPlainHTTP: true).status == 200)
    }
}
