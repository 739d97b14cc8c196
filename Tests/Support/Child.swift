import Foundation

/// A program in a session of its own, which inherits no descriptor and no signal disposition.
///
/// `Process` will not do: it never sees the end of a child that leaves a daemon, and it crashes when several start at once.
public struct Child: Sendable {
    /// `POSIX_SPAWN_SETSID`, which Swift does not import.
    private static let newSession: Int32 = 0x80

    public let id: pid_t

    /// - Parameter streams: The paths to open as standard input, output and error.
    public init(_ command: [String], environment: [String: String], streams: [String]) throws {
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (number, path) in streams.enumerated() {
            posix_spawn_file_actions_addopen(&actions, Int32(number), path, O_RDWR, 0)
        }
        for number: Int32 in 3..<1024 { posix_spawn_file_actions_addclose(&actions, number) }

        var attributes = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        var signals = sigset_t()
        posix_spawnattr_setsigmask(&attributes, &signals)
        sigfillset(&signals)
        posix_spawnattr_setsigdefault(&attributes, &signals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | Self.newSession))

        let arguments = command.map { strdup($0) } + [nil]
        let variables = environment.map { strdup("\($0)=\($1)") } + [nil]
        defer { for string in arguments + variables { free(string) } }
        var id: pid_t = 0
        let code = posix_spawn(&id, command[0], &actions, &attributes, arguments, variables)
        guard code == 0 else { throw POSIXError(POSIXErrorCode(rawValue: code) ?? .EINVAL) }
        self.id = id
    }

    /// Waits for the end, and gives the status as a shell would. Ask once.
    public var status: Int32 {
        get async {
            await withCheckedContinuation { continuation in
                Thread.detachNewThread { continuation.resume(returning: waitForStatus()) }
            }
        }
    }

    /// As `status`, for where nothing can be awaited.
    public func waitForStatus() -> Int32 {
        var raw: Int32 = 0
        while waitpid(id, &raw, 0) < 0, errno == EINTR {}
        return raw & 0x7F == 0 ? raw >> 8 : 128 + raw & 0x7F
    }
}
