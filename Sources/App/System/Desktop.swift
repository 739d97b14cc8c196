import PosternPlatform

/// The person's own editor, browser, player and clipboard.
public struct Desktop: Sendable {
    public enum Failure: Error, Hashable, CustomStringConvertible {
        case unsafeLink
        case noBrowser(cause: String)
        case editorFailed(String, status: Int32)
        case noEditor(String)

        public var description: String {
            switch self {
            case .unsafeLink: "Postern opens only http, https and mailto links. Copy this one to use it elsewhere."
            case .noBrowser(let cause): "\(cause) Set BROWSER to your browser, or copy the link."
            case .editorFailed(let editor, let status):
                "\(editor) ended with status \(status), so the text is as it was. Check VISUAL and EDITOR."
            case .noEditor(let editor):
                "\(editor) is not installed, or cannot be run. Set VISUAL or EDITOR to your editor, as in EDITOR=nano."
            }
        }
    }

    let environment: [String: String]

    public init(environment: [String: String]) { self.environment = environment }

    public var files: LocalFiles { LocalFiles(home: variable("HOME") ?? "") }

    /// Opens a link with `$BROWSER` or `xdg-open`. The link is one argument, and no shell sees it.
    public func open(_ link: String) throws {
        guard ["http://", "https://", "mailto:"].contains(where: link.lowercased().hasPrefix),
            !link.unicodeScalars.contains(where: { $0.properties.generalCategory == .control })
        else { throw Failure.unsafeLink }
        let words = (variable("BROWSER") ?? Platform.linkOpener).prefix { $0 != ":" }.split(separator: " ").map(
            String.init)
        do {
            try Subprocess(words.filter { $0 != "%s" } + [link], environment: environment).launch()
        } catch {
            throw Failure.noBrowser(cause: String(describing: error))
        }
    }

    /// Runs `$VISUAL` or `$EDITOR` on a file. The caller must have given up the terminal.
    public func edit(fileAt path: String, line: Int? = nil) async throws {
        let editor = variable("VISUAL") ?? variable("EDITOR") ?? Platform.defaultEditor
        let command = EditorCommand(editor).arguments(opening: path, atLine: line)
        let status = try await Subprocess(command, access: .terminal, environment: environment).run().status
        // These are the shell's own, for a program that it could not start.
        guard status != 126, status != 127 else { throw Failure.noEditor(editor) }
        guard status == 0 else { throw Failure.editorFailed(editor, status: status) }
    }

    /// Runs a media player on a web address, and waits for it. The caller must have given up the terminal.
    ///
    /// - Parameter player: A shell command from the person's own config. The address is passed beside it, never inside.
    public func play(_ address: String, with player: String) async throws {
        guard ["http://", "https://"].contains(where: address.lowercased().hasPrefix) else { throw Failure.unsafeLink }
        let command = ["/bin/sh", "-c", "exec \(player) \"$@\"", player, address]
        let status = try await Subprocess(command, access: .terminal, environment: environment).run().status
        // Ctrl-C is how a player is stopped, and each has its own status for that.
        guard status != 126, status != 127 else { throw PlayerMissing(player: player) }
    }

    private struct PlayerMissing: Error, CustomStringConvertible {
        let player: String

        var description: String { "\(player) could not be started. Install it, or name another player in the config." }
    }

    func variable(_ name: String) -> String? { environment[name].flatMap { $0.isEmpty ? nil : $0 } }
}
