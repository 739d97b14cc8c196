import PosternHTTP
import PosternModel
import PosternSync
import PosternTestSupport
import PosternWordPress
import Testing

/// As much of WordPress as lists and edits posts, with the faults that a real one cannot be made to show.
final class MockWordPress: Sendable {
    /// Gets a request, its route and the reply that it would have had.
    typealias Fault = @Sendable (LoopbackRequest, String, LoopbackReply) -> LoopbackReply

    static let token = "abcd efgh ijkl mnop qrst uvwx"

    let server: LoopbackServer
    private let folder: String
    private let provider = WordPressProvider(client: CurlClient(userAgent: "Test/1"))

    /// - Parameters:
    ///   - fields: What every post has besides its id, as members of a JSON object.
    ///   - folder: Where the site is on its server. Only plain permalinks answer there.
    init(posts count: Int = 1, fields: String = "", folder: String = "", fault: @escaping Fault = { $2 }) throws {
        let post: @Sendable (Int) -> String = { id in
            """
            {"id":\(id),"status":"publish","date_gmt":"2027-01-10T23:30:00","modified_gmt":"2020-01-01T00:00:00",\
            "title":{"raw":"Post \(id)"},"content":{"raw":"Text"},"tags":[]\(fields.isEmpty ? "" : "," + fields)}
            """
        }
        server = try LoopbackServer { request in
            let route = request.path == folder + "/" ? request.query["rest_route"] ?? request.path : request.path
            return fault(request, route, Self.reply(to: request, route: route, count: count, post: post))
        }
        self.folder = folder
    }

    var writes: [String] { server.requests.filter { $0.method == "POST" }.map(\.text) }

    func logIn(password: String = token) async throws -> Grant {
        let connection = try #require(await provider.recognise(Connection(server: server.url + folder)))
        return try await provider.logIn(connection, user: "sam", password: password)
    }

    func posts() async throws -> any WritableCollection<PostContent> {
        let grant = try await logIn()
        var account = Account(id: AccountID(rawValue: 1), kind: .wordpress, name: "test", user: "sam")
        account.connection = grant.connection
        return try #require(provider.backend(for: account, secret: grant.secret).posts?.writable)
    }

    static func error(_ code: String, status: Int) -> LoopbackReply {
        .json(#"{"code":"\#(code)","message":"No","data":{"status":\#(status)}}"#, status: status)
    }

    private static func reply(to request: LoopbackRequest, route: String, count: Int, post: (Int) -> String)
        -> LoopbackReply
    {
        switch route {
        case "/wp/v2/users/me":
            return .json(#"{"id":1,"name":"Sam","capabilities":{"edit_posts":true,"publish_posts":true}}"#)
        case "/wp/v2/posts" where request.method == "POST": return .json(post(7), status: 201)
        case "/wp/v2/posts/1": return .json(post(1))
        case "/wp/v2/posts":
            var ids = Array(1..<count + 1)
            if request.query["orderby"] != "id" { ids.shuffle() }
            if let wanted = request.query["include"]?.split(separator: ",") {
                ids = ids.filter { wanted.contains("\($0)") }
            }
            let size = request.query["per_page"].flatMap(Int.init) ?? 10
            let start = ((request.query["page"].flatMap(Int.init) ?? 1) - 1) * size
            if start > 0, start >= ids.count { return error("rest_post_invalid_page_number", status: 400) }
            var reply = LoopbackReply.json(
                "[" + ids.dropFirst(start).prefix(size).map(post).joined(separator: ",") + "]")
            reply.headers["X-WP-Total"] = "\(ids.count)"
            return reply
        default: return .html("Not found", status: 404)
        }
    }
}
