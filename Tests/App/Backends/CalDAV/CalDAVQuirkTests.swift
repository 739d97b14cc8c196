import Foundation
import PosternContract
import PosternModel
import PosternSync
import PosternTestSupport
import Testing

/// Habits of real servers that a test cannot bring about in them at will.
struct CalDAVQuirkTests {
    private static func row(_ path: String, _ properties: String) -> String {
        """
        <d:response><d:href>\(path)</d:href><d:propstat><d:prop>\(properties)</d:prop>\
        <d:status>HTTP/1.1 200 OK</d:status></d:propstat></d:response>
        """
    }

    @Test func `a stamp that is the present second does not hide a further change in that second`() async throws {
        let server = try CalDAVServer.holding(["a.ics": CalDAVServer.todo("a", "SUMMARY:Sow")])
        let list = Self.row(
            "/sam/tasks/",
            """
            <d:resourcetype><d:collection/><k:calendar/></d:resourcetype><d:sync-token>1719900000</d:sync-token>
            """)
        server.change { state in
            state.intercept = { request in
                guard request.path == "/sam/", request.headers["depth"] == "1" else { return nil }
                var reply = CalDAVServer.multistatus(Self.row("/sam/", "<d:resourcetype/>") + list)
                reply.headers["Date"] = "Tue, 02 Jul 2024 06:00:00 GMT"
                return reply
            }
        }
        let device = try await server.device()
        server.change { $0.objects["/sam/tasks/b.ics"] = CalDAVServer.todo("b", "SUMMARY:Weed") }
        try await device.sync()
        #expect(try device.titles() == ["Sow", "Weed"])
    }
}
