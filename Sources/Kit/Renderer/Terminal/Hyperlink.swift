/// An address that is safe to put in a terminal's hyperlink sequence, OSC 8.
struct Hyperlink {
    private static let schemes: [String] = ["http://", "https://", "mailto:"]
    /// Terminals drop or cut longer ones.
    private static let lengthLimit: Int = 2000
    private static let knownTypes: [String] = [
        "xterm-kitty", "xterm-ghostty", "foot", "alacritty", "wezterm", "contour",
    ]
    private static let knownPrograms: [String] = ["iTerm.app", "WezTerm", "vscode", "ghostty"]

    /// Only printable ASCII.
    let address: String

    /// Nil for another scheme, or for an address that holds a control character or is too long.
    init?(_ link: String) {
        guard link.utf8.count <= Self.lengthLimit, Self.schemes.contains(where: link.lowercased().hasPrefix),
            !link.unicodeScalars.contains(where: { $0.properties.generalCategory == .control })
        else { return nil }
        address = link.utf8.map { byte in
            (0x21...0x7E).contains(byte) ? String(Unicode.Scalar(byte)) : "%" + String(byte, radix: 16, uppercase: true)
        }.joined()
        guard address.utf8.count <= Self.lengthLimit else { return nil }
    }

    func wrapping(_ text: String) -> String { "\u{1B}]8;;\(address)\u{1B}\\\(text)\u{1B}]8;;\u{1B}\\" }

    /// Whether the terminal is known to take the sequence. Terminfo does not say, and some terminals would print it.
    static func isSupported(environment: (String) -> String?) -> Bool {
        if let forced = environment("FORCE_HYPERLINK"), !forced.isEmpty { return forced != "0" }
        let type = environment("TERM") ?? ""
        // GNU screen inherits the variables of the terminal around it.
        guard environment("STY") == nil else { return false }
        // tmux passes links on only to a terminal that has them.
        if type.hasPrefix("tmux") || (type.hasPrefix("screen") && environment("TMUX") != nil) { return true }
        if knownTypes.contains(where: type.hasPrefix) { return true }
        guard type.hasPrefix("xterm") else { return false }
        return knownPrograms.contains(environment("TERM_PROGRAM") ?? "")
            || (environment("VTE_VERSION").flatMap { Int($0) } ?? 0) >= 5002
            || environment("KONSOLE_VERSION") != nil || environment("WT_SESSION") != nil
    }
}
