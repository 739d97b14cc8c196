import PosternPlatform

/// Turns what `$VISUAL` or `$EDITOR` holds into a command that ends when the person has finished.
struct EditorCommand {
    /// What keeps an editor that opens a window from coming back at once. Any of its spellings will do.
    private static let waitOptions: [(editors: Set<String>, spellings: [String])] = [
        (
            ["code", "code-insiders", "codium", "cursor", "subl", "atom", "pulsar", "zed", "zeditor", "gedit"],
            ["--wait", "-w"]
        ),
        (["gvim", "mvim"], ["--nofork", "-f"]),
        (["kate"], ["--block", "-b"]),
        (["gnome-text-editor"], ["--standalone", "-s"]),
        (["geany"], ["--new-instance", "-i"]),
        (["mousepad"], ["--disable-server"]),
    ]
    /// The editors that take `+12` for a line.
    private static let takingLine: Set<String> = [
        "editor", "vi", "vim", "vim.basic", "vim.tiny", "nvim", "gvim", "mvim", "nano", "pico", "emacs", "emacsclient",
        "mg", "micro", "kak", "joe", "mcedit", "gedit",
    ]

    private let setting: String

    init(_ setting: String) { self.setting = setting }

    /// As for git, the setting is a shell command; the path is passed beside it, never inside it.
    func arguments(opening path: String, atLine line: Int?) -> [String] {
        var options: [String] = []
        if let spellings = Self.waitOptions.first(where: { $0.editors.contains(name) })?.spellings,
            !words.contains(where: spellings.contains)
        {
            options += spellings.prefix(1)
        }
        if let line, Self.takingLine.contains(name), words.last != "--" { options.append("+\(line)") }
        // `env` sets the variables with which a command may start, as `exec` alone would not.
        let command = isPath ? "\"$0\"" : words.first?.contains("=") == true ? "env \(setting)" : setting
        return ["/bin/sh", "-c", "exec \(command) \"$@\"", setting] + options + [path]
    }

    /// Whether all of it names a program, though it may have spaces and no quotes.
    private var isPath: Bool { setting.hasPrefix("/") && access(setting, X_OK) == 0 }

    /// Split at the spaces that are outside quotes.
    private var words: [String] {
        guard !isPath else { return [setting] }
        var quote: Character?
        let parts = setting.split { character in
            if character == quote {
                quote = nil
            } else if quote == nil, "\"'".contains(character) {
                quote = character
            }
            return quote == nil && character == " "
        }
        return parts.map { $0.filter { !"\"'".contains($0) } }
    }

    private var name: String {
        let program = words.first { !$0.contains("=") && $0 != "env" }
        return program?.split(separator: "/").last.map(String.init) ?? ""
    }
}
