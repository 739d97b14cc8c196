import Foundation
import PosternContract
import PosternTestSupport
import PosternWordPress
import Synchronization

/// A mock WordPress that stores its posts, and tells its time.
final class WritableSite: Sendable {
    struct Post {
        var fields: [String: String] = [:]
        var revision: Int = 0
    }

    struct State {
        var posts: [Int: Post] = [:]
        var revisionCount: Int = 0
        /// Added to the reply to each GET.
        var headers: [String: String] = [:]
    }

    private final class Box: Sendable {
        let state: Mutex<State> = Mutex(State())
    }

    let mock: MockWordPress
    private let box: Box

    init() throws {
        let box = Box()
        self.box = box
        mock = try MockWordPress { request, route, usual in
            box.state.withLock { state in
                var reply = route.hasPrefix("/wp/v2/posts") ? state.reply(to: request, route: route) : usual
                if route == "/wp/v2/comments" { reply = .json("[]") }
                reply.headers["Date"] = Self.httpDate(.now)
                if request.method == "GET" { reply.headers.merge(state.headers) { $1 } }
                return reply
            }
        }
    }

    var bodies: [String] { box.state.withLock { $0.posts.values.compactMap { $0.fields["content"] } } }

    func change<Value>(_ edit: (inout State) -> Value) -> Value { box.state.withLock { edit(&$0) } }

    private static func httpDate(_ date: Date) -> String {
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: "en_US_POSIX")
        formatter.timeZone = .gmt
        formatter.dateFormat = "EEE, dd MMM yyyy HH:mm:ss 'GMT'"
        return formatter.string(from: date)
    }

    func device() async throws -> Device {
        let grant = try await mock.logIn()
        return try await Device(Subject(user: "sam", grant: grant) { WordPressProvider(client: $0) })
    }
}

extension WritableSite.State {
    fileprivate mutating func reply(to request: LoopbackRequest, route: String) -> LoopbackReply {
        let named = route.split(separator: "/").last.flatMap { Int($0) }
        if let named, posts[named] == nil { return MockWordPress.error("rest_post_invalid_id", status: 404) }
        if (request.query["_method"] ?? request.method) == "POST" {
            let id = named ?? posts.count + 1
            revisionCount += 1
            posts[id, default: WritableSite.Post()].fields.merge(request.fields.compactMapValues(\.text)) { $1 }
            posts[id]?.revision = revisionCount
            return .json(row(id))
        }
        if let named { return .json(row(named)) }
        let included = request.query["include"]?.split(separator: ",").compactMap { Int($0) }
        let ids = posts.keys.sorted().filter { included?.contains($0) ?? true }
        var reply = LoopbackReply.json("[" + ids.map(row).joined(separator: ",") + "]")
        reply.headers["X-WP-Total"] = "\(ids.count)"
        reply.headers["X-WP-TotalPages"] = "1"
        return reply
    }

    private func row(_ id: Int) -> String {
        let post = posts[id] ?? WritableSite.Post()
        let text = { (key: String) in post.fields[key] ?? "" }
        let modified = Date(timeIntervalSince1970: Double(1_700_000_000 + post.revision)).formatted(.iso8601)
        return """
            {"id":\(id),"status":"\(text("status"))","slug":"\(text("slug"))","date_gmt":"\(text("date_gmt"))",\
            "modified_gmt":"\(modified.dropLast())","title":{"raw":"\(text("title"))"},\
            "content":{"raw":"\(text("content"))"}}
            """
    }
}
