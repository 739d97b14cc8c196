import Foundation
import PosternHTTP
import PosternModel
import PosternTestSupport
import Synchronization
import Testing

struct StreamedBodyTests {
    @Test func `a body leaves a piece at a time, and arrives whole`() async throws {
        let server = try LoopbackServer { _ in LoopbackReply(status: 201) }
        let contents = Data(SamplePicture.png(padding: 500_000))
        let counts = Mutex<[Int]>([])
        var request = HTTPRequest("POST", try #require(HTTPURL(server.url)))
        request.stream = StreamedBody(contents) { sent in counts.withLock { $0.append(sent) } }

        #expect(try await CurlClient(userAgent: "Test/1").send(request).status == 201)
        #expect(server.requests.map(\.body) == [contents])
        let reported = counts.withLock { $0 }
        #expect(reported.count > 1)
        #expect(reported == reported.sorted())
        #expect(reported.last == contents.count)
    }
}
