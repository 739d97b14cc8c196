import Foundation
import PosternTestSupport
import Testing

/// A server program on loopback, run by the scripts `NAME-up` and `NAME-down`. It stops when it is released.
final class RealServer: Sendable {
    struct ScriptFailure: Error {
        let script: String
        let output: String
    }

    let folder: TemporaryFolder
    private let name: String
    private let port: UInt16
    private let arguments: [String]
    private let environment: [String: String]

    /// - Parameter arguments: Those that follow the folder and the port.
    init(_ name: String, port: UInt16? = nil, arguments: [String] = [], environment: [String: String] = [:]) throws {
        self.name = name
        self.arguments = arguments
        self.environment = environment
        folder = try TemporaryFolder()
        self.port = try port ?? Self.freePort()
        try start()
    }

    deinit {
        #expect(throws: Never.self) { try stop() }
    }

    var url: String { "http://127.0.0.1:\(port)" }

    /// Returns once the server answers. After `stop`, it has the same address and data as before.
    func start() throws { try run("\(name)-up", [String(port)] + arguments) }

    func stop() throws { try run("\(name)-down") }

    /// Runs one of the scripts, with the server's folder as its first argument.
    func run(_ script: String, _ arguments: [String] = []) throws {
        let log = try folder.write("script.log", [])
        let path = URL(fileURLWithPath: #filePath).deletingLastPathComponent().path + "/scripts/\(script)"
        let child = try Child(
            [path, folder.path] + arguments,
            environment: ProcessInfo.processInfo.environment.merging(environment) { $1 },
            streams: ["/dev/null", log, log])
        guard child.waitForStatus() == 0 else {
            throw ScriptFailure(script: script, output: try String(contentsOfFile: log, encoding: .utf8))
        }
    }

    static func freePort() throws -> UInt16 {
        try LoopbackServer { _ in LoopbackReply() }.port
    }
}

extension Trait where Self == ConditionTrait {
    /// For suites that start server programs, which `make test-servers` installs.
    static var needsServers: Self {
        .enabled(if: ProcessInfo.processInfo.environment["POSTERN_TEST_SERVERS"] == "1", "run by make test-servers")
    }
}
