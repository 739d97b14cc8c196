import PosternContract
import PosternModel
import PosternREST
import PosternStore
import PosternSync
import PosternTestSupport
import Testing

extension RESTServer {
    static let emptyLists: String = """
        {"posts": [], "comments": [], "todos": [], "users": [{"id": 3, "email": "sam@example.org", "password": "sesame"}]}
        """

    /// As Sam where the server has logins, and else as a guest.
    func subject(logsIn: Bool = false) async throws -> Subject {
        let provider = RESTProvider(client: Network().client)
        let connection = Connection(server: url)
        let user = logsIn ? "sam@example.org" : ""
        let grant =
            try await logsIn
            ? provider.logIn(connection, user: user, password: "sesame") : provider.enterAsGuest(connection)
        return Subject(user: user, grant: grant) { RESTProvider(client: $0) }
    }
}

struct RESTSyncTests {
    private static let twoTodos: String = #"{"todos": [{"id": 1, "title": "a", "extra": 7}, {"id": 2, "title": "b"}]}"#

    @Test(arguments: [RESTServer.Flavour.jsonServer0, .jsonServer1, .jsonServerAuth()], Contract.allCases)
    func `REST keeps the contract`(flavour: RESTServer.Flavour, clause: Contract) async throws {
        let server = try RESTServer(flavour, seed: RESTServer.emptyLists)
        try await clause.check(server.subject(logsIn: flavour == .jsonServerAuth()))
        #expect(server.requests.allSatisfy { $0.method != "PUT" })
    }

    @Test(arguments: simulationSeeds(8)) func `two clients of a REST server lose nothing`(seed: Int) async throws {
        let server = try RESTServer(.jsonServer1, seed: #"{"posts": []}"#)
        try await Simulation<PostContent>(server.subject(), on: server, seed: seed, canLookUp: false).run()
        server.http.stop()
    }

    @Test func `a server that only pretends to store loses nothing, and is not asked again`() async throws {
        let server = try RESTServer(.jsonPlaceholder, seed: Self.twoTodos)
        let device = try await Device(server.subject())
        try await device.sync()
        for title in ["one", "two"] { try await device.add(TodoContent.sample(title)) }
        try await device.edit(TodoContent.self, "a") { $0.isCompleted = true }
        try await device.delete(TodoContent.self, "b")
        try await device.sync()
        try await device.edit(TodoContent.self, "one") { $0.title = "one, edited" }
        try await device.sync()

        let writes = server.requests.count { $0.method != "GET" }
        let report = try await device.sync()
        #expect(server.requests.count { $0.method != "GET" } == writes)
        #expect(report.notices == ["The server does not store changes; 4 changes kept on this computer only."])
        #expect(report.problem == nil && report.counts.retryAt == nil)
        let todos = try device.items(TodoContent.self).map { "\($0.title) \($0.isCompleted)" }
        #expect(todos == ["a true", "one, edited false", "two false"])
    }

    @Test func `a made-up id is not believed when reading it back fails`() async throws {
        let server = try RESTServer(.jsonPlaceholder, seed: Self.twoTodos)
        let device = try await Device(server.subject())
        try await device.add(TodoContent.sample("one"))
        server.intercept { $0.path == "/todos/3" ? .json("{}", status: 500) : nil }
        try await device.sync()
        server.intercept(nil)
        try await device.sync()
        #expect(try device.states() == [.notStored])
        #expect(try device.items(TodoContent.self).map(\.title) == ["one", "a", "b"])
        #expect(server.requests.count { $0.method == "POST" } == 1)
    }

    @Test func `an edit sends only its field, and a new item names its owner`() async throws {
        let server = try RESTServer(.jsonServerAuth(), seed: RESTServer.emptyLists)
        let device = try await Device(server.subject(logsIn: true))
        try await device.add(TodoContent.sample("a"))
        try await device.sync()
        #expect(server.rows(of: "todos").map { $0["userId"] } == [.integer(3)])
        try await device.edit(TodoContent.self, "a") { ($0.isCompleted, $0.priority) = (true, 1) }
        try await device.sync()
        #expect(server.requests.last { $0.method == "PATCH" }?.fields == ["completed": .bool(true)])
        #expect(try device.item(TodoContent.self, "a").priority == 1)
    }

    @Test func `an expired token sends nothing and asks no questions later`() async throws {
        let server = try RESTServer(.jsonServerAuth(), seed: RESTServer.emptyLists)
        let device = try await Device(server.subject(logsIn: true))
        try await device.add(TodoContent.sample("a"))
        server.intercept { $0.method == "POST" ? .json(#""jwt expired""#, status: 401) : nil }
        await #expect(throws: ServerError.needsPassword(server: server.http.host)) { try await device.sync() }
        server.intercept(nil)
        #expect(try await device.sync().sent == [.todo: 1])
        server.expireTokens()
        await #expect(throws: ServerError.needsPassword(server: server.http.host)) { try await device.sync() }
        #expect(try device.items(TodoContent.self).count == 1)
    }

    @Test func `an id that is handed out again does not join two items`() async throws {
        let server = try RESTServer(.jsonServer0, seed: Self.twoTodos)
        let device = try await Device(server.subject())
        try await device.sync()
        server.edit { $0["todos"]?.removeLast() }
        let id = try await device.add(TodoContent.sample("new"))
        try await device.sync()
        #expect(try device.items(TodoContent.self).map(\.title) == ["a", "new"])
        #expect(try device.items(TodoContent.self).first { $0.remoteID == "2" }?.id == id)
    }

    @Test func `a refusal is shown in the server's words`() async throws {
        let server = try RESTServer(.jsonServer0, seed: Self.twoTodos)
        let device = try await Device(server.subject())
        try await device.add(TodoContent.sample("new"))
        server.intercept { $0.method == "POST" ? .json(#"{"error": "Quota reached"}"#, status: 422) : nil }
        try await device.sync()
        #expect(try device.states() == [.refused(reason: "\(server.http.host) refused (HTTP 422): Quota reached")])
    }

    @Test func `an item with a value of the wrong kind is flagged, and the rest arrive`() async throws {
        let server = try RESTServer(.jsonServer0, seed: Self.twoTodos)
        server.edit { $0["todos"]?[0]["completed"] = .array([]) }
        let device = try await Device(server.subject())
        #expect(try await device.sync().counts.unreadable == 1)
        #expect(try device.syncIssues().map(\.label) == ["1"])
        #expect(try device.items(TodoContent.self).map(\.title) == ["b"])
    }
}
