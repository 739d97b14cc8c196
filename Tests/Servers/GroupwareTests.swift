import Foundation
import PosternCalDAV
import PosternContract
import PosternHTTP
import PosternModel
import Testing

@Suite(.needsServers, .enabled(if: geteuid() == 0, "Cyrus, DAViCal and SOGo start only as root"), .serialized)
struct GroupwareTests {
    enum Kind: String, CaseIterable {
        case cyrus, davical, sogo
    }

    private func subject(on server: RealServer, _ kind: Kind) async throws -> Subject {
        let provider = CalDAVProvider(client: CurlClient(userAgent: "PosternTests"))
        let address = server.url + (kind == .sogo ? "/SOGo/dav" : "")
        let connection = try #require(await provider.recognise(Connection(server: address)))
        let grant = try await provider.logIn(connection, user: "alice", password: "alice-test-pw")
        return Subject(user: "alice", grant: grant) { CalDAVProvider(client: $0) }
    }

    @Test(arguments: Kind.allCases)
    func `the contract holds, and a to-do moves to a new list`(kind: Kind) async throws {
        let server = try RealServer("groupware", arguments: [kind.rawValue])
        let subject = try await subject(on: server, kind)
        for clause in Contract.allCases { try await clause.check(subject) }

        let device = try await Device(subject)
        let other = try await Device(subject)
        try await device.add(TodoContent.sample("Sow the beans"))
        try await device.sync()
        try await other.sync()
        try await device.edit(TodoContent.self, "Sow the beans") { todo in
            todo.list = "Beds"
            todo.priority = 2
        }
        #expect(try await device.sync().problem == nil)
        try await other.sync()
        let moved = try other.items(TodoContent.self).filter { $0.title == "Sow the beans" }
        #expect(moved.map(\.list) == ["Beds"])
        #expect(moved.map(\.priority) == [2])
        withExtendedLifetime(server) {}
    }
}
