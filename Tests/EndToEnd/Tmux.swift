import Foundation
import Testing

/// A shell in a tmux server of its own, at which a test types.
struct Tmux {
    let home: Home

    /// Runs `body` with `postern` on the shell's path, and stops the server afterwards.
    static func session(in home: Home, columns: Int = 80, rows: Int = 24, _ body: (Tmux) async throws -> Void)
        async throws
    {
        let tmux = Tmux(home: home)
        let path = (Home.binary as NSString).deletingLastPathComponent + ":\(Bundle.main.bundlePath):/usr/bin:/bin"
        try await tmux.command(
            "start-server", ";", "set", "-g", "status", "off", ";", "set", "-s", "escape-time", "0", ";",
            "new-session", "-d", "-x", "\(columns)", "-y", "\(rows)", "env", "PATH=\(path)", "PS1=ready> ",
            "HISTFILE=/dev/null", "bash", "--norc")
        do {
            try await tmux.wait(for: "ready>")
            try await body(tmux)
        } catch {
            try await tmux.command("kill-server")
            throw error
        }
        try await tmux.command("kill-server")
    }

    func type(_ text: String) async throws { try await command("send-keys", "-l", "--", text) }

    /// Presses keys by their tmux names, such as `Enter` and `C-z`.
    func press(_ keys: String...) async throws {
        for key in keys { try await command("send-keys", key) }
    }

    func enter(_ line: String) async throws {
        try await type(line)
        try await press("Enter")
    }

    func resize(columns: Int, rows: Int) async throws {
        try await command("resize-window", "-x", "\(columns)", "-y", "\(rows)")
    }

    /// The value of a tmux format, such as `#{alternate_on}`.
    func show(_ format: String) async throws -> String {
        try await command("display-message", "-p", format).trimmingCharacters(in: .newlines)
    }

    @discardableResult
    func wait(for text: String, at location: SourceLocation = #_sourceLocation) async throws -> String {
        try await wait(until: { $0.contains(text) }, at: location)
    }

    /// Returns the screen once it meets `condition`, and ends the test if it never does.
    @discardableResult
    func wait(until condition: (String) async throws -> Bool, at location: SourceLocation = #_sourceLocation)
        async throws -> String
    {
        let deadline = ContinuousClock.now + .seconds(60)
        while true {
            let screen = try await command("capture-pane", "-p")
            if try await condition(screen) { return screen }
            try #require(ContinuousClock.now < deadline, "The screen shows:\n\(screen)", sourceLocation: location)
            try await Task.sleep(for: .milliseconds(20))
        }
    }

    @discardableResult
    func command(_ arguments: String...) async throws -> String {
        let common = ["-u", "-f", "/dev/null", "-S", home.folder.path + "/tmux"]
        let outcome = try await home.run("/usr/bin/tmux", common + arguments)
        try #require(outcome.status == 0, "\(outcome.messages)")
        return outcome.output
    }
}
