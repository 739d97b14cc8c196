import Foundation
import PosternTestSupport
import Testing

struct DoctorTests {
    @Test func `what Postern can do without is a note, not a fault`() async throws {
        let home = try await Home.registered()
        home.environment.merge(["TERM": "xterm-notinstalled", "LC_ALL": "C"]) { $1 }
        let report = try await home.succeed("doctor")
        for line in [
            "note\tTerminal: xterm-notinstalled is unknown", "LC_ALL=C.UTF-8", "ok\tDatabase", "ok\tAccount sam",
        ] {
            #expect(report.contains(line))
        }
    }

    @Test func `mistakes in the config and the settings are faults, with their places`() async throws {
        let home = try await Home.registered()
        try home.folder.write("postern/config.json5", "{\n colrs: {} }".utf8)
        try home.folder.write("postern/settings.json", #"{"sync-interval": "often"}"#.utf8)
        let outcome = try await home.postern("doctor")
        #expect(outcome.status == 1 && outcome.messages.contains("2 faults"))
        #expect(outcome.output.contains("config.json5, line 2") && outcome.output.contains("value for sync-interval"))
    }

    @Test func `each account's server is asked, and nothing is sent to it`() async throws {
        let home = try Home()
        let server = try await home.connect()
        #expect(try await home.succeed("doctor").contains("its server answers"))
        try await home.succeed("todos", "done", "1")
        #expect(try await home.succeed("doctor").contains("1 change still waiting"))
        server.expireTokens()
        let outcome = try await home.postern("doctor")
        #expect(outcome.status == 1 && outcome.output.contains("needs a password. Run postern login --account sam@"))
    }

    @Test func `the log tells what happened, and holds no secret and no text`() async throws {
        let home = try Home()
        home.environment["POSTERN_LOG"] = "log"
        let server = try await home.connect()
        let token = try #require(server.requests.last?.headers["authorization"]?.split(separator: " ").last)
        try await home.succeed("todos", "add", "Buy a surprise")
        server.intercept { .json(#"{"error": "No: \#($0.text.filter { $0 != "\"" })"}"#, status: 400) }
        _ = try await home.postern(
            "login", "--server", server.url, "--kind", "rest", "--user", "sam@example.org", "--header", "X-Key: hush",
            "--password-stdin", input: "open sesame\n")

        let log = try String(contentsOfFile: home.folder.path + "/log", encoding: .utf8)
        #expect(log.contains("GET /todos: 200") && log.contains(" todos add\n") && log.contains("failed: ServerError"))
        for secret in ["sesame", "hush", "surprise", String(token)] { #expect(!log.contains(secret)) }
    }
}
