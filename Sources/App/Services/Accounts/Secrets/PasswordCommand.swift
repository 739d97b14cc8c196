import PosternModel
import PosternSystem

/// A shell command that prints a password on its first line, as `pass show blog` does.
struct PasswordCommand {
    let text: String
    let environment: [String: String]

    /// - Parameter mayPrompt: Whether the terminal is free for it to ask for a passphrase.
    func password(mayPrompt: Bool) async throws -> String {
        var shell = Subprocess(
            ["/bin/sh", "-c", text], access: mayPrompt ? .prompts : .detached, environment: environment)
        if !mayPrompt {
            shell.timeout = .seconds(60)
            // With this, GnuPG's agent would draw its prompt over the screen.
            shell.environment["GPG_TTY"] = nil
        }
        let outcome = try await shell.run()
        guard outcome.status == 0 else {
            let complaint = outcome.messages.trimmed
            throw AccountError.passwordCommand(
                "ended with status \(outcome.status)" + (complaint.isEmpty ? "" : " (\(complaint))"))
        }
        let line = outcome.output.prefix { $0 != "\n" && $0 != "\r\n" }
        guard !line.isEmpty else { throw AccountError.passwordCommand("printed nothing") }
        return String(line)
    }
}
