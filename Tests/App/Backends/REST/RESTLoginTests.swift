import PosternContract
import PosternHTTP
import PosternModel
import PosternREST
import PosternSync
import PosternTestSupport
import Testing

struct RESTLoginTests {
    private func logIn(_ server: RESTServer, password: String = "hunter22") async throws -> Grant {
        try await restProvider().logIn(Connection(server: server.url), user: "sam@example.org", password: password)
    }

    @Test(arguments: [
        RESTServer.Flavour.reqres(), .reqres(apiKey: "k"), .jsonPlaceholder, .jsonServer1, .jsonServerAuth(),
    ])
    func `every flavour is recognised with no password`(flavour: RESTServer.Flavour) async throws {
        let server = try RESTServer(flavour, seed: seed)
        #expect(try await restProvider().recognise(Connection(server: server.url)) != nil)
        #expect(server.requests.allSatisfy { $0.fields.isEmpty })
    }

    @Test(arguments: [
        LoopbackReply.html("<p>Hello"), .html("<p>No", status: 404),
        LoopbackReply(status: 401, headers: ["WWW-Authenticate": "Basic realm=\"dav\""], body: .init("{}".utf8)),
    ])
    func `a web site or a calendar server is not REST`(reply: LoopbackReply) async throws {
        let server = try LoopbackServer { _ in reply }
        #expect(try await restProvider().recognise(Connection(server: server.url)) == nil)
        #expect(!server.requests.isEmpty)
    }

    @Test func `a login gives a token that reads use until it expires`() async throws {
        let server = try RESTServer(.jsonServerAuth(), seed: seed)
        let grant = try await logIn(server)
        #expect(grant.connection.userID == "1")
        #expect(grant.secret?.kind == .token)
        #expect(grant.capabilities[.todo] == Capabilities.Support(fields: [.title, .completed], isWritable: true))
        #expect(try await pull(backend(for: grant).posts).items.map(\.content.author) == ["Sam Ito"])
        server.expireTokens()
        await #expect(throws: ServerError.needsPassword(server: server.http.host)) {
            try await pull(backend(for: grant).todos)
        }
    }

    @Test func `a wrong password is explained in the server's words, which never repeat it`() async throws {
        let server = try RESTServer(.jsonServerAuth(), seed: seed)
        await #expect(throws: ServerError.wrongPassword(reason: "Incorrect password")) {
            try await logIn(server, password: "not-it")
        }
        server.intercept { _ in .json(#"{"message": "hunter22 is\u001b wrong"}"#, status: 401) }
        await #expect(throws: ServerError.wrongPassword(reason: "… is wrong")) { try await logIn(server) }
    }

    @Test func `registering logs in, and a second time is refused`() async throws {
        let server = try RESTServer(.jsonServerAuth(), seed: seed)
        func register() async throws -> Grant {
            try await restProvider().register(
                Connection(server: server.url), user: "ann", email: "a@b.example", password: "long")
        }
        #expect(try await register().connection.userID == "2")
        await #expect(
            throws: ServerError.refused(server: server.http.host, status: 400, reason: "Email already exists")
        ) {
            try await register()
        }
    }

    @Test func `a login address that was given is used, and a JWT names the user`() async throws {
        let server = try RESTServer(.jsonServer0, seed: seed)
        server.intercept { $0.path == "/session" ? .json(#"{"token": "e30.eyJzdWIiOiI0MiJ9.x"}"#) : nil }
        let error = await #expect(throws: ServerError.self) { try await logIn(server) }
        #expect(error?.description.contains("--login-url") == true)
        var connection = Connection(server: server.url)
        connection.loginURL = server.url + "/session"
        #expect(try await restProvider().logIn(connection, user: "sam", password: "p").connection.userID == "42")
    }

    @Test func `a paired server logs in at one origin and reads from another, which gets no token or key`() async throws
    {
        let (login, data) = (try RESTServer(.reqres(apiKey: "k")), try RESTServer(.jsonPlaceholder, seed: seed))
        let provider = restProvider(pairing: [login.url: data.url])
        var connection = try #require(try await provider.recognise(Connection(server: login.url)))
        let error = await #expect(throws: ServerError.self) {
            try await provider.logIn(connection, user: "eve.holt@reqres.in", password: "cityslicka")
        }
        #expect(error?.description.contains("refused (HTTP 401): Missing API key.") == true)
        connection.headers = [HTTPHeader(name: "x-api-key", value: "k")]
        let grant = try await provider.logIn(connection, user: "eve.holt@reqres.in", password: "cityslicka")
        #expect(grant.secret == Secret(.token, RESTServer.reqresToken))
        #expect(try await pull(backend(for: grant).posts).items.map(\.content.title) == ["Beans"])
        #expect(data.requests.allSatisfy { $0.headers["authorization"] == nil && $0.headers["x-api-key"] == nil })
        #expect(login.requests.allSatisfy { $0.method == "POST" })
    }

    @Test func `reqres is paired with JSONPlaceholder unless told otherwise`() async throws {
        let provider = RESTProvider(client: FakeClient { HTTPResponse(url: $0.url, status: 404) })
        let connection = Connection(server: try ServerAddress("reqres.in").description)
        #expect(try await provider.recognise(connection)?.apiRoot == "https://jsonplaceholder.typicode.com")
    }

    @Test func `a guest gets the lists that are open, and is told when none is`() async throws {
        let partly = try RESTServer(.jsonServerAuth(guarded: ["todos", "users"]), seed: seed)
        let grant = try await restProvider().enterAsGuest(Connection(server: partly.url))
        #expect(Set(grant.capabilities.kinds.keys) == [.post, .comment])
        #expect(try await pull(backend(for: grant).posts).items.count == 1)
        #expect(partly.requests.allSatisfy { $0.method == "GET" })
        let closed = try RESTServer(.jsonServerAuth(), seed: seed)
        let error = await #expect(throws: ServerError.self) {
            try await restProvider().enterAsGuest(Connection(server: closed.url))
        }
        #expect(error == .refused(server: closed.http.host, status: 401, reason: "Missing authorization header"))
    }
}
