import Foundation
import Testing

extension Home {
    /// A home whose posts have these titles, in this order, and one body.
    static func with(titles: [String] = ["Alpha", "Beta", "Gamma"], body: String = "") async throws -> Home {
        let home = try await Home.registered()
        let posts = titles.map { ["title": $0, "body": body] }
        try home.folder.write("posts.json", JSONSerialization.data(withJSONObject: posts))
        try await home.succeed("import", "posts.json")
        return home
    }

    /// The process that ``Tmux/launch(_:program:showing:)`` started last.
    var launched: pid_t {
        get throws {
            let text = try String(contentsOfFile: folder.path + "/pid", encoding: .utf8)
            return try #require(pid_t(text.trimmingCharacters(in: .newlines)))
        }
    }
}

extension Tmux {
    /// Starts Postern, noting its process id and the terminal's modes, and returns its first screen.
    ///
    /// - Parameter prefix: Shell words to put before the command, such as variables.
    @discardableResult
    func launch(_ prefix: String = "", program: String = "postern", showing text: String = "1 of ") async throws
        -> String
    {
        // The modes are compared on the same line, before the shell's own line editor can mend them.
        try await enter(
            "clear; before=$(stty -g); \(prefix) sh -c 'echo $$ >pid; exec \(program)'; "
                + #"echo "status $? modes $([ $(stty -g) = $before ] && echo same)""#)
        return try await wait(for: text)
    }

    /// Sends bytes as they are, where `^` stands for the escape byte.
    func send(_ bytes: String) async throws { try await type(bytes.replacing("^", with: "\u{1B}")) }

    /// Whether the main screen and the cursor are back, with no mouse reports.
    var isPlain: Bool {
        get async throws { try await show("#{alternate_on} #{cursor_flag} #{mouse_any_flag}") == "0 1 0" }
    }
}
