import PosternContract
import PosternHTTP
import PosternModel
import PosternSync
import PosternTestSupport
import Testing

@testable import PosternREST

struct RESTPullTests {
    private static let flavours: [RESTServer.Flavour] = [.jsonPlaceholder, .jsonServer0, .jsonServer1]

    private func rows(_ ids: some Sequence<Int>) -> String {
        "[" + ids.map { #"{"id": \#($0), "title": "Number \#($0)"}"# }.joined(separator: ",") + "]"
    }

    @Test(.enabled(if: SampleData.isPresent, "needs POSTERN_SAMPLE_DATA"), arguments: flavours)
    func `JSONPlaceholder's data arrives whole over HTTP`(flavour: RESTServer.Flavour) async throws {
        let server = try RESTServer(flavour, seedFile: SampleData.path("jsonplaceholder/data.json"))
        let backend = guestBackend(at: server.url)
        #expect(try await backend.authors().count == 10)
        let posts = try await pull(backend.posts).items
        let comments = try await pull(backend.comments).items
        let todos = try await pull(backend.todos).items
        #expect((posts.count, todos.count, todos.count(where: \.content.isCompleted)) == (100, 200, 90))
        #expect(posts.first?.content.author == "Leanne Graham")
        #expect(posts.allSatisfy { post in comments.count { $0.content.post == post.id } == 5 })
        // json-server 1.x takes the first parameter against caches for a filter, and is asked again with another.
        #expect(server.requests.count { $0.path == "/users" } == (flavour == .jsonServer1 ? 2 : 1))
    }

    @Test(arguments: flavours, [0, 10, 11, 500, 1001])
    func `every page is read once, and what is missing is gone`(flavour: RESTServer.Flavour, count: Int) async throws {
        let server = try RESTServer(flavour, seed: #"{"todos": \#(rows(0..<count))}"#)
        let (items, gone) = try await pull(guestBackend(at: server.url).todos, known: ["0", "old"])
        #expect(items.map(\.id) == (0..<count).map(String.init))
        #expect(gone == (count == 0 ? ["0", "old"] : ["old"]))
        #expect(server.requests.count <= 5)
    }

    @Test(arguments: [3, 501])
    func `a server that ignores paging is read whole`(count: Int) async throws {
        let server = try LoopbackServer { [rows = rows(1...count)] _ in .json(rows) }
        let (items, gone) = try await pull(guestBackend(at: server.url).todos, known: ["old"])
        #expect((items.count, gone) == (count, ["old"]))
        #expect(server.requests.count <= 2)
    }

    @Test func `an item that slips between two pages is not taken for deleted`() async throws {
        let server = try RESTServer(.jsonServer1, seed: #"{"todos": \#(rows(1...600))}"#)
        server.intercept { [weak server] request in
            if request.query["_page"] == "2" { server?.edit { $0["todos"]?.removeFirst() } }
            return nil
        }
        let (items, gone) = try await pull(guestBackend(at: server.url).todos, known: ["501"])
        #expect(!items.contains { $0.id == "501" })
        #expect(gone.isEmpty)
        #expect(server.requests.last?.path == "/todos/501")
    }

    @Test(arguments: [
        LoopbackReply.json("{}", status: 404), .json(#""Private resource access""#, status: 403),
        .json(#"{"data": [], "items": 3, "next": null}"#),
    ])
    func `a list that is absent, withheld or short reports no deletions`(reply: LoopbackReply) async throws {
        let server = try LoopbackServer { _ in reply }
        #expect(try await pull(guestBackend(at: server.url).todos, known: ["1"]).gone.isEmpty)
        #expect(server.requests.count == 1)
    }

    @Test func `keys that a REST server does not keep, and comments without a post, are passed over`() async throws {
        let server = try RESTServer(.jsonServer1, seed: seed)
        let backend = guestBackend(at: server.url)
        #expect(try await pull(backend.posts).items.map(\.content.status) == [.published])
        #expect(try await pull(backend.comments).items.map(\.content.body) == ["Nice"])
        #expect(server.requests.map(\.path) == ["/users", "/users", "/posts", "/comments"])
    }

    @Test(arguments: [
        ("[\n{\"id\": 1", "line 2, column 9: the text is cut off; expected a comma or }"),
        ("<html>", "it is a web page, not JSON. Check the address, and whether this network wants you to sign in"),
        ("oops", #"line 1, column 1: unexpected character "o"; expected ["#),
        ("{}", "line 1, column 1: expected a list of todos"),
        (#"[{"title": "a"}]"#, #"line 1, column 2: to-do 1: "id" is missing"#),
        (#"{"data": [{"id": 1}], "next": 2}"#, "page 2: the pages do not come to an end"),
    ])
    func `a broken reply names the route and the place`(body: String, problem: String) async throws {
        let server = try LoopbackServer { _ in .json(body) }
        let error = await #expect(throws: ServerError.self) { try await pull(guestBackend(at: server.url).todos) }
        #expect(error == .badReply(server: server.host, problem: "GET /todos, \(problem)."))
    }

    @Test func `pages of ever new items end at a limit`() async {
        let client = FakeClient { HTTPResponse(url: $0.url, status: 200, body: Array(#"[{"id": "\#($0.url)"}]"#.utf8)) }
        let session = ServerSession(client: client, connection: Connection(server: "https://a.example"))
        let listing = RESTListing(
            session: RESTSession(session), root: "https://a.example", resource: .todos, isOptional: false, pageLimit: 7)
        await #expect(throws: ServerError.self) {
            try await listing.read(known: [], convert: { $1 }, deliver: { _ in })
        }
        #expect(client.requests.count == 7)
    }

    @Test func `a busy server says how long to wait`() async throws {
        let server = try LoopbackServer { _ in LoopbackReply(status: 429, headers: ["Retry-After": "30"]) }
        let error = await #expect(throws: ServerError.self) { try await pull(guestBackend(at: server.url).todos) }
        #expect(error == .busy(server: server.host, status: 429, retryAfter: .seconds(30)))
    }
}
