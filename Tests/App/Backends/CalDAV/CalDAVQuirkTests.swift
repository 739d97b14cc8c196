import Foundation
import PosternContract
import PosternModel
import PosternSync
import PosternTestSupport
import Testing

/// Servers that no package offers, as their source says that they behave.
struct CalDAVQuirkTests {
    private static func row(_ path: String, _ properties: String) -> String {
        """
        <d:response><d:href>\(path)</d:href><d:propstat><d:prop>\(properties)</d:prop>\
        <d:status>HTTP/1.1 200 OK</d:status></d:propstat></d:response>
        """
    }

    @Test func `the address of Nextcloud's to-do app leads to the lists`() async throws {
        let server = try CalDAVServer()
        server.change { $0.intercept = { $0.path.hasPrefix("/apps/") ? .html("<p>Log in", status: 405) : nil } }
        let connection = try #require(
            await CalDAVServer.provider.recognise(Connection(server: server.url + "/apps/tasks")))
        let grant = try await CalDAVServer.provider.logIn(connection, user: "sam", password: "secret")
        #expect(grant.connection.apiRoot == server.url + "/sam/")
    }

    @Test func `when Nextcloud makes no more lists, only their to-dos wait, with the reason`() async throws {
        let server = try CalDAVServer()
        let device = try await server.device()
        server.change { $0.intercept = { $0.method == "MKCALENDAR" ? LoopbackReply(status: 429) : nil } }
        for (title, list) in [("Sow", "Beds"), ("Weed", "Beds"), ("Pay", "Tasks")] {
            var todo = TodoContent.sample(title)
            todo.list = list
            try await device.add(todo)
        }
        let requests = try await server.requests(ofSyncing: device)
        #expect(requests.count { $0.method == "MKCALENDAR" } == 1)
        #expect(server.lines.filter { $0.hasPrefix("SUMMARY") } == ["SUMMARY:Pay"])
        let reason = "\(server.url.dropFirst(7)) makes no more lists for now (HTTP 429), so the to-dos of Beds wait."
        #expect(try device.syncIssues().map(\.state) == [.waiting(reason: reason), .waiting(reason: reason)])

        server.change { $0.intercept = { _ in nil } }
        try await device.sync()
        #expect(server.objects.count == 3)
    }

    @Test func `Vikunja's home lacks its own row, and its principal claims to be a calendar`() async throws {
        let server = try CalDAVServer()
        let folder = """
            <d:resourcetype><d:collection/><k:calendar/><d:principal/></d:resourcetype>\
            <k:calendar-home-set><d:href>/dav/projects/</d:href></k:calendar-home-set>
            """
        let projects = ["-1": "Favorites", "1": "Inbox"].map { number, name in
            let type = "<d:resourcetype><d:collection/><k:calendar/></d:resourcetype>"
            return Self.row("/dav/projects/\(number)", "\(type)<d:displayname>\(name)</d:displayname>")
        }
        server.change { state in
            state.lists = ["/dav/projects/1": CalDAVServer.List("Inbox")]
            state.objects["/dav/projects/1/a.ics"] = CalDAVServer.todo("a", "SUMMARY:Sow")
            state.intercept = { request in
                guard request.method == "PROPFIND", ["/dav/", "/dav/projects/"].contains(request.path) else {
                    return nil
                }
                let isDeep = request.headers["depth"] == "1"
                return CalDAVServer.multistatus(isDeep ? projects.joined() : Self.row(request.path, folder))
            }
        }
        let device = try await server.device()
        #expect(try device.titles() == ["Sow"])
        #expect(try device.store.read { try $0.servers.lists(in: device.account) } == [RemoteList(name: "Inbox")])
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
