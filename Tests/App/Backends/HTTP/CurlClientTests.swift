import Foundation
import PosternHTTP
import PosternModel
import PosternSync
import PosternTestSupport
import Testing

struct CurlClientTests {
    private let client: CurlClient = CurlClient(userAgent: "Test/1")

    private func request(_ server: LoopbackServer, _ method: String = "GET", body: [UInt8]? = nil) throws -> HTTPRequest
    {
        HTTPRequest(method, try #require(HTTPURL(server.url + "/posts")), body: body)
    }

    private func failure(of reply: LoopbackReply, adjust: (inout CurlClient.Limits) -> Void = { _ in }) async throws
        -> String
    {
        let server = try LoopbackServer { _ in reply }
        var limits = CurlClient.Limits()
        adjust(&limits)
        let error = try await #require(throws: ServerError.self) {
            try await CurlClient(userAgent: "Test/1", limits: limits).send(request(server))
        }
        return error.description.replacing(server.host, with: "HOST")
    }

    @Test func `requests of any method carry their body, and share a connection`() async throws {
        let server = try LoopbackServer { LoopbackReply(status: 207, headers: ["ETag": "\"1\""], body: $0.body) }
        let response = try await client.send(request(server, "PROPFIND", body: [1, 0, 2]))
        #expect((response.status, response.body, response.headers["etag"]) == (207, [1, 0, 2], "\"1\""))
        #expect(try await client.send(request(server, "PUT", body: [])).body == [])
        #expect(try await client.send(request(server, "HEAD")).status == 207)
        #expect(server.requests.map(\.method) == ["PROPFIND", "PUT", "HEAD"])
        #expect(server.requests.map(\.connection) == [1, 1, 1])
        #expect(server.requests.first?.headers["user-agent"] == "Test/1")
    }

    @Test func `a request that hangs holds up no other, and ends when its task is cancelled`() async throws {
        let server = try LoopbackServer { $0.method == "GET" ? .hang : .json("{}") }
        let hanging = Task { [request = try request(server)] in try await client.send(request) }
        await server.waitForRequests(1)
        #expect(try await client.send(request(server, "DELETE")).status == 200)
        hanging.cancel()
        await #expect(throws: CancellationError.self) { try await hanging.value }
        #expect(try await client.send(request(server, "DELETE")).status == 200)
    }

    @Test func `a server that hangs or trickles times out`() async throws {
        #expect(try await failure(of: .hang) { $0.stall = .seconds(1) } == "HOST timed out. Try again later.")
        let trickle = LoopbackReply(body: Data(count: 100_000), delivery: .trickle(pause: 0.01))
        #expect(try await failure(of: trickle) { $0.overall = .milliseconds(100) }.hasPrefix("HOST timed out"))
    }

    @Test func `a reply cut short names the route and the place`() async throws {
        let message = try await failure(of: .json("[\n 1, 2]", delivery: .cut(after: 5)))
        #expect(message.hasSuffix("GET /posts, line 2, column 4: the reply is cut off."))
    }

    @Test func `the size limit counts a reply after decompression`() async throws {
        let packed = try #require(Data(base64Encoded: "eNrtwQENAAAAwqD3T20ON6AAAAAAAAAAAADg3wAnEAAB"))
        let reply = LoopbackReply(headers: ["Content-Encoding": "deflate"], body: packed)
        #expect(try await failure(of: reply) { $0.replyBytes = 1000 }.contains("larger than the limit"))
        let server = try LoopbackServer { _ in reply }
        #expect(try await client.send(request(server)).body == Array(repeating: 0, count: 10_000))
        #expect(server.requests.count == 1)
    }

    @Test func `a header with a line break is refused before anything is sent`() async throws {
        let server = try LoopbackServer { _ in .json("{}") }
        var request = try request(server)
        request.headers = [HTTPHeader(name: "X-Key", value: "secret\r\nHost: b")]
        let error = await #expect(throws: InvalidHeader.self) { try await client.send(request) }
        #expect(error?.description.contains("secret") == false)
        #expect(server.requests.isEmpty)
    }

    @Test(arguments: [("120", 120), ("Thu, 01 Jan 1970 00:01:00 GMT", 50), ("-5", 0), ("soon", nil)])
    func `Retry-After is read as seconds or as a date`(text: String, seconds: Int?) throws {
        let url = try #require(HTTPURL("https://a.example"))
        let response = HTTPResponse(url: url, status: 429, headers: [HTTPHeader(name: "retry-after", value: text)])
        #expect(response.retryAfter(now: Date(timeIntervalSince1970: 10)) == seconds.map { .seconds($0) })
    }
}
