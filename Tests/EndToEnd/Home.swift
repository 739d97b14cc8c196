import Foundation
import PosternTestSupport
import Testing

/// A person's computer: a folder for Postern's files, in which the real binary is run.
final class Home {
    struct Outcome {
        let status: Int32
        let output: String
        let messages: String
    }

    /// The one built with the tests, unless `POSTERN_BINARY` names another.
    static let binary = ProcessInfo.processInfo.environment["POSTERN_BINARY"] ?? Bundle.main.bundlePath + "/postern"

    let folder: TemporaryFolder
    /// Nothing is inherited, so no test can reach the keyring, proxy or files of whoever runs it.
    var environment: [String: String]

    init() throws {
        folder = try TemporaryFolder()
        environment = [
            "POSTERN_HOME": folder.path + "/postern", "HOME": folder.path, "PATH": "/usr/bin:/bin",
            "LC_ALL": "C.UTF-8", "TZ": "UTC",
        ]
    }

    /// A home in which `sam` has a local account and is logged in.
    static func registered() async throws -> Home {
        let home = try Home()
        try await home.succeed(
            "register", "--user", "sam", "--email", "sam@example.org", "--password-stdin", input: "correct horse\n")
        return home
    }

    func postern(_ arguments: String..., input: String = "") async throws -> Outcome {
        try await run(Self.binary, arguments, input: input)
    }

    /// Runs a command that must work, and returns its output.
    @discardableResult
    func succeed(_ arguments: String..., input: String = "", at location: SourceLocation = #_sourceLocation)
        async throws -> String
    {
        let outcome = try await run(Self.binary, arguments, input: input)
        try #require(outcome.status == 0, "\(outcome.messages)", sourceLocation: location)
        return outcome.output
    }

    func json(_ arguments: String..., at location: SourceLocation = #_sourceLocation) async throws -> [[String: Any]] {
        let outcome = try await run(Self.binary, arguments + ["--json"])
        try #require(outcome.status == 0, "\(outcome.messages)", sourceLocation: location)
        let value = try JSONSerialization.jsonObject(with: Data(outcome.output.utf8))
        return try #require(value as? [[String: Any]], sourceLocation: location)
    }

    func run(_ program: String, _ arguments: [String], input: String = "") async throws -> Outcome {
        let scratch = try TemporaryFolder()
        let paths = try [("in", input), ("out", ""), ("err", "")].map { try scratch.write($0, $1.utf8) }
        let status = try await Child(
            ["/usr/bin/env", "-C", folder.path, program] + arguments, environment: environment, streams: paths
        ).status
        let texts = try paths.map { String(decoding: try Data(contentsOf: URL(fileURLWithPath: $0)), as: UTF8.self) }
        withExtendedLifetime(scratch) {}
        return Outcome(status: status, output: texts[1], messages: texts[2])
    }
}
