import Foundation
import PosternTestSupport
import Testing

/// The real program, logged in to a real WordPress, in a folder of its own.
struct CommandLineBlogger {
    struct Outcome {
        let status: Int32
        let output: String
        let messages: String
    }

    let folder: TemporaryFolder

    init(_ user: String, at site: RealServer) async throws {
        folder = try TemporaryFolder()
        try await succeed(
            "login", "--server", site.url, "--user", user, "--password-command", "echo \(user)-test-pw",
            "--insecure-storage")
        try await succeed("sync")
    }

    func start(_ arguments: [String]) throws -> Child {
        try Child(
            ["/usr/bin/env", "-C", folder.path, Bundle.main.bundlePath + "/postern"] + arguments,
            environment: ["POSTERN_HOME": folder.path + "/postern", "HOME": folder.path, "PATH": "/usr/bin:/bin"],
            streams: ["/dev/null", folder.write("out", []), folder.write("err", [])])
    }

    func run(_ arguments: [String]) async throws -> Outcome {
        let status = try await start(arguments).status
        return Outcome(
            status: status, output: try String(contentsOfFile: folder.path + "/out", encoding: .utf8),
            messages: try String(contentsOfFile: folder.path + "/err", encoding: .utf8))
    }

    /// Runs a command that must work, and returns its output without the last line end.
    @discardableResult
    func succeed(_ arguments: String..., at location: SourceLocation = #_sourceLocation) async throws -> String {
        let outcome = try await run(arguments)
        try #require(outcome.status == 0, "\(outcome.messages)", sourceLocation: location)
        return outcome.output.trimmingCharacters(in: .newlines)
    }
}
