import Dispatch
import PosternPlatform
import Synchronization

/// Another program, run to its end. No shell is involved unless `arguments` names one.
///
/// Foundation's `Process` cannot serve: it puts its child in the background, where an editor hangs.
public struct Subprocess: Sendable {
    /// How much of the person's terminal the program gets.
    public enum Access: Sendable {
        /// None: it runs in a session of its own, so it cannot draw over the screen.
        case detached
        /// It may ask questions there, but its output is collected.
        case prompts
        /// All of it.
        case terminal
    }

    public struct Outcome: Sendable {
        /// The exit status, or 128 plus the signal that ended it.
        public let status: Int32
        /// As much of standard output as a pipe holds.
        public let output: String
        /// The same for standard error.
        public let messages: String
    }

    public enum Failure: Error, Hashable, CustomStringConvertible {
        case notStarted(program: String, reason: String)
        case timedOut(program: String)

        public var description: String {
            switch self {
            case .notStarted(let program, let reason): "Cannot run \(program): \(reason)."
            case .timedOut(let program): "\(program) did not answer in time."
            }
        }
    }

    public var arguments: [String]
    public var access: Access
    public var environment: [String: String]
    /// Standard input, for a detached program. It must fit in a pipe.
    public var input: String = ""
    public var timeout: Duration?

    public init(_ arguments: [String], access: Access = .detached, environment: [String: String]) {
        self.arguments = arguments
        self.access = access
        self.environment = environment
    }

    var isInstalled: Bool { (try? path()) != nil }

    /// Kills the program if the time runs out or the task is cancelled.
    public func run() async throws -> Outcome {
        let source = try Pipe(for: program)
        let output = try Pipe(for: program)
        let messages = try Pipe(for: program)
        source.fill(with: input)
        let redirections: [Int32: Int32] =
            switch access {
            case .detached: [0: source.readEnd, 1: output.writeEnd, 2: messages.writeEnd]
            case .prompts: [1: output.writeEnd]
            case .terminal: [:]
            }
        let id = try spawn(redirections: redirections)
        withExtendedLifetime(source) {}
        let isInTime = await finishes(id)
        var status: Int32 = 0
        waitpid(id, &status, 0)
        try Task.checkCancellation()
        guard isInTime else { throw Failure.timedOut(program: program) }
        let signal = status & 0x7F
        return Outcome(
            status: signal == 0 ? (status >> 8) & 0xFF : 128 + signal, output: output.drain(),
            messages: messages.drain())
    }

    /// Starts a program that may outlive this one, such as a browser, and does not wait for it.
    public func launch() throws {
        let nothing = open("/dev/null", O_RDWR | O_CLOEXEC)
        defer { close(nothing) }
        let id = try spawn(redirections: [0: nothing, 1: nothing, 2: nothing])
        DispatchQueue(label: "postern.child").async { waitpid(id, nil, 0) }
    }

    private var program: String { arguments.first ?? "" }

    /// Leaves the child unreaped, so that its id cannot pass to another process while it may still be signalled.
    private func finishes(_ id: pid_t) async -> Bool {
        let target = access == .detached ? -id : id
        let isLate = Mutex(false)
        let watchdog = DispatchSource.makeTimerSource(queue: DispatchQueue(label: "postern.watchdog"))
        watchdog.setEventHandler {
            isLate.withLock { $0 = true }
            kill(target, SIGKILL)
        }
        watchdog.schedule(deadline: timeout.map { .now() + $0 / .seconds(1) } ?? .distantFuture)
        watchdog.activate()
        await withTaskCancellationHandler {
            await withCheckedContinuation { continuation in
                DispatchQueue(label: "postern.child").async {
                    var details = siginfo_t()
                    while waitid(P_PID, id_t(id), &details, WEXITED | WNOWAIT) != 0, errno == EINTR {}
                    continuation.resume()
                }
            }
        } onCancel: {
            // An editor may be rescuing its text after a hang-up. Another SIGHUP waits for that; a SIGTERM cuts it short.
            kill(target, access == .detached ? SIGKILL : SIGHUP)
        }
        watchdog.cancel()
        return !isLate.withLock { $0 }
    }

    private func spawn(redirections: [Int32: Int32]) throws -> pid_t {
        var actions = posix_spawn_file_actions_t()
        var attributes = posix_spawnattr_t()
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        let words = arguments.map { strdup($0) }
        let variables = environment.map { strdup("\($0)=\($1)") }
        defer {
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
            for pointer in words + variables { free(pointer) }
        }
        for (target, descriptor) in redirections { posix_spawn_file_actions_adddup2(&actions, descriptor, target) }
        // A child would inherit the signals that this process blocks or ignores.
        var none = sigset_t()
        var all = sigset_t()
        sigemptyset(&none)
        sigfillset(&all)
        posix_spawnattr_setsigmask(&attributes, &none)
        posix_spawnattr_setsigdefault(&attributes, &all)
        let session = access == .detached ? Platform.spawnInNewSession : 0
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | session))
        var id: pid_t = 0
        let code = posix_spawn(&id, try path(), &actions, &attributes, words + [nil], variables + [nil])
        guard code == 0 else {
            throw Failure.notStarted(program: program, reason: String(cString: strerror(code)).lowercased())
        }
        return id
    }

    private func path() throws -> String {
        if program.contains("/") { return program }
        let candidates = (environment["PATH"] ?? "/usr/bin:/bin").split(separator: ":").map { "\($0)/\(program)" }
        guard let path = candidates.first(where: { PosternPlatform.access($0, X_OK) == 0 }) else {
            throw Failure.notStarted(program: program, reason: "it is not installed")
        }
        return path
    }
}
