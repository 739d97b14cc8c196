import PosternModel
import PosternSync
import PosternTestSupport
import Testing

struct CalDAVLoginTests {
    @Test(arguments: ["", "/sam", "/sam/tasks"])
    func `a host, a principal and a list all lead to the lists`(path: String) async throws {
        let server = try CalDAVServer()
        let connection = try #require(await CalDAVServer.provider.recognise(Connection(server: server.url + path)))
        #expect(server.requests.allSatisfy { $0.headers["authorization"] == nil })
        let grant = try await CalDAVServer.provider.logIn(connection, user: "sam", password: "secret")
        #expect(grant.connection.apiRoot == server.url + "/sam/" && grant.secret == Secret(.password, "secret"))
    }

    @Test func `a wrong password and a guest are turned away`() async throws {
        let server = try CalDAVServer()
        let connection = Connection(server: server.url)
        let wrong = await #expect(throws: ServerError.self) {
            try await CalDAVServer.provider.logIn(connection, user: "sam", password: "x")
        }
        let guest = await #expect(throws: ServerError.self) { try await CalDAVServer.provider.enterAsGuest(connection) }
        #expect(wrong?.description.hasPrefix("Wrong user") == true && guest?.description.contains("guests") == true)
    }

    @Test func `a REST server is not taken for CalDAV`() async throws {
        let server = try RESTServer(.jsonServer0, seed: #"{"posts": []}"#)
        #expect(try await CalDAVServer.provider.recognise(Connection(server: server.url)) == nil)
    }

    @Test func `the password does not follow a redirect to another server`() async throws {
        let (server, other) = (try CalDAVServer(), try CalDAVServer())
        server.change { $0.intercept = { _ in .redirect(to: other.url + "/dav/") } }
        let error = await #expect(throws: ServerError.self) { try await server.subject() }
        #expect(error?.description.contains("log in there") == true && other.requests.isEmpty)
    }

    @Test func `only lists of to-dos are found, each with a name of its own and whether it can be written`()
        async throws
    {
        let server = try CalDAVServer()
        server.change { state in
            state.lists["/sam/theirs"] = CalDAVServer.List("Tasks")
            state.lists["/sam/theirs"]?.isReadOnly = true
            state.lists["/sam/events"] = CalDAVServer.List("Events")
            state.lists["/sam/events"]?.components = ["VEVENT"]
            state.objects["/sam/theirs/a.ics"] = CalDAVServer.todo("a", "SUMMARY:Theirs")
        }
        let device = try await server.device()
        let lists = try device.store.read { try $0.servers.lists(in: device.account) }
        #expect(lists == [RemoteList(name: "Tasks"), RemoteList(name: "Tasks (2)", isReadOnly: true)])
        await #expect(throws: (any Error).self) {
            try await device.edit(TodoContent.self, "Theirs") { $0.priority = 1 }
        }
    }
}
