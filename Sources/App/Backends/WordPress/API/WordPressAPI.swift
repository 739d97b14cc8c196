import PosternHTTP
import PosternJSON
import PosternModel
import PosternSync

/// The routes under `wp/v2` of one site.
struct WordPressAPI: Sendable {
    typealias Query = [String: String]

    /// The most that WordPress gives at once.
    static let pageSize: Int = 100
    /// The statuses with which hosts turn away a method.
    private static let methodRefusals: Set<Int> = [400, 403, 404, 405, 406, 501]
    private static let pageLimit = 10_000

    let session: ServerSession
    /// Such as `/wp-json/`, or `/index.php?rest_route=/` on a site with plain permalinks.
    let root: HTTPURL
    /// Sent with every request.
    var headers: [HTTPHeader] = []

    var server: String { root.origin.name }

    /// - Parameter route: Such as `posts/7`; nil for the site's index.
    func send(_ method: String = "GET", _ route: String?, _ query: Query = [:], body: JSONValue? = nil) async throws
        -> WordPressReply
    {
        let isRead = method == "GET"
        let url = url(route, query)
        var request = HTTPRequest.json(method, isRead ? url.uncached() : url, body: body)
        request.headers += headers
        // A redirect would turn a write into a read, whose reply would pass for success.
        let response = try await session.send(request, followsRedirects: isRead)
        if isRead, let route, response.cacheAge != nil { return try await readByPost(route, query) }
        let reply = WordPressReply(response, to: request)
        guard !isRead, method != "POST", reply.code == nil, Self.methodRefusals.contains(reply.status) else {
            return reply
        }

        // The refusal is not WordPress's own, so it is from a host that passes only GET and POST.
        request.method = "POST"
        request.body = request.body ?? Array("{}".utf8)
        request.headers.append(HTTPHeader(name: "X-HTTP-Method-Override", value: method))
        return WordPressReply(try await session.send(request, followsRedirects: false), to: request)
    }

    /// Reads with a POST, which no cache answers, and which WordPress is told to take for a GET. Firewalls dislike
    /// that, so it is kept for when a GET has proved not to be enough.
    func readByPost(_ route: String, _ query: Query) async throws -> WordPressReply {
        try await send("POST", route, query.merging(["_method": "GET"]) { $1 }, body: [:])
    }

    /// Sends a file as the body of a POST.
    func upload(_ stream: StreamedBody, to route: String, _ query: Query, headers: [HTTPHeader]) async throws
        -> WordPressReply
    {
        var request = HTTPRequest.json("POST", url(route, query))
        request.headers += headers + self.headers
        request.stream = stream
        return WordPressReply(try await session.send(request, followsRedirects: false), to: request)
    }

    /// Goes through a list by id, which unlike a date never ties, and hands over each row once.
    ///
    /// A short or empty page is not the end: WordPress leaves out what the user may not see after it has paged.
    func forEachPage(of route: String, _ query: Query, body: ([WordPressRow], WordPressReply) async throws -> Void)
        async throws
    {
        var seen: Set<String> = []
        for page in 1...Self.pageLimit {
            let paging = ["orderby": "id", "per_page": "\(Self.pageSize)", "page": "\(page)"]
            let reply = try await send("GET", route, query.merging(paging) { $1 })
            if page > 1, reply.code?.hasSuffix("_invalid_page_number") == true { return }
            let rows = try reply.rows()
            let fresh = rows.filter { seen.insert($0.id).inserted }
            if fresh.isEmpty, !rows.isEmpty, page > 1, rows.count == seen.count { break }
            try await body(fresh, reply)
            if reply.response.headers["X-WP-TotalPages"].flatMap(Int.init).map({ page >= $0 }) ?? rows.isEmpty {
                return
            }
        }
        throw ServerError.badReply(server: server, problem: "the pages of its \(route) do not come to an end.")
    }

    /// Those of the ids that the list has, in the order given.
    func rows(of route: String, ids: [String], _ query: Query) async throws -> [WordPressRow] {
        var found: [String: WordPressRow] = [:]
        for start in stride(from: 0, to: ids.count, by: Self.pageSize) {
            let batch = ids[start...].prefix(Self.pageSize).joined(separator: ",")
            let selection = ["include": batch, "per_page": "\(Self.pageSize)"]
            for row in try await send("GET", route, query.merging(selection) { $1 }).rows() { found[row.id] = row }
        }
        return ids.compactMap { found[$0] }
    }

    /// Moves an item to the trash, unless it is there or gone already.
    func trash(_ route: String) async throws {
        let reply = try await send("DELETE", route, ["_fields": "id"])
        if !reply.isMissing, reply.code != "rest_already_trashed" { _ = try reply.object() }
    }

    private func url(_ route: String?, _ query: Query) -> HTTPURL {
        var url = root
        if let route { url = HTTPURL("\(root)wp/v2/\(route)") ?? root }
        return query.sorted { $0.key < $1.key }.reduce(url) { $0.adding(query: [$1.key: $1.value]) }
    }
}
