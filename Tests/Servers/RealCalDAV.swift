import Foundation
import PosternCalDAV
import PosternContract
import PosternHTTP
import PosternModel
import Testing

/// Radicale or Xandikos, with one list.
struct RealCalDAV {
    enum Kind: String, CaseIterable {
        case radicale, xandikos
        case radicaleOverTLS = "radicale-tls"

        static let plain: [Kind] = [.radicale, .xandikos]
    }

    let kind: Kind
    let server: RealServer
    let client: CurlClient = CurlClient(userAgent: "PosternTests")

    init(_ kind: Kind) throws {
        self.kind = kind
        server = try RealServer("caldav", arguments: [kind.rawValue])
    }

    var url: String { kind == .radicaleOverTLS ? server.url.replacing("http:", with: "https:") : server.url }
    var principal: String { kind == .xandikos ? "/user" : "/alice" }
    var listFolder: String { kind == .xandikos ? "calendar" : "tasks" }
    var list: String { principal + (kind == .xandikos ? "/calendars/" : "/") + listFolder }

    func subject(at path: String = "") async throws -> Subject {
        var connection = Connection(server: url + path)
        if kind == .radicaleOverTLS { connection.caFile = server.folder.path + "/ca.pem" }
        let provider = CalDAVProvider(client: client)
        let found = try #require(await provider.recognise(connection))
        let grant = try await provider.logIn(found, user: "alice", password: "alice-test-pw")
        return Subject(user: "alice", grant: grant) { CalDAVProvider(client: $0) }
    }

    /// A device that has synced once.
    func device(at path: String = "") async throws -> Device {
        let device = try await Device(subject(at: path))
        try await device.sync()
        return device
    }

    func put(_ text: String, named name: String) async throws {
        let response = try await send("PUT", name, body: Array(text.utf8))
        try #require(response.status == 201, "\(name): \(String(decoding: response.body, as: UTF8.self))")
    }

    /// The unfolded lines of an object.
    func lines(of name: String) async throws -> [String] {
        let text = String(decoding: try await send("GET", name).body, as: UTF8.self)
        return text.replacing("\r\n", with: "\n").replacing("\n ", with: "").split(separator: "\n").map(String.init)
    }

    /// Runs todoman, or vdirsyncer for `sync`, and returns what it printed.
    @discardableResult
    func otherClient(_ arguments: String...) throws -> String {
        try server.run("caldav-client", [url] + arguments)
        return try String(contentsOfFile: server.folder.path + "/script.log", encoding: .utf8)
    }

    private func send(_ method: String, _ name: String, body: [UInt8]? = nil) async throws -> HTTPResponse {
        let headers = [
            HTTPHeader(name: "Authorization", value: "Basic " + Data("alice:alice-test-pw".utf8).base64EncodedString()),
            HTTPHeader(name: "Content-Type", value: "text/calendar"),
        ]
        return try await client.send(
            HTTPRequest(method, #require(HTTPURL(url + list)).appending(name), headers: headers, body: body))
    }
}
