/// What the environment says about the terminal.
struct TerminalSettings {
    /// `TERM`, then common types to fall back on if terminfo does not know it.
    let types: [String]
    let allowsColor: Bool
    let allowsHyperlinks: Bool
    let isLinuxConsole: Bool
    /// How many milliseconds to wait for the rest of an escape sequence before taking it for the Esc key.
    let escapeDelay: Int

    init(environment: (String) -> String?) throws(TerminalError) {
        guard let type = environment("TERM"), !type.isEmpty else { throw .unusableType(nil) }
        guard type != "dumb" else { throw .unusableType(type) }
        types = [type, "xterm-256color", "xterm", "vt100"]
        isLinuxConsole = type.hasPrefix("linux")
        allowsColor = environment("NO_COLOR")?.isEmpty ?? true
        allowsHyperlinks = Hyperlink.isSupported(environment: environment)
        escapeDelay = environment("ESCDELAY").flatMap { UInt16($0) }.map(Int.init) ?? 40
    }
}
