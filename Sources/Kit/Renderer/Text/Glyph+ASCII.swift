extension Glyph {
    private static let lookalikes: [Unicode.Scalar: Unicode.Scalar] = {
        let groups: [Unicode.Scalar: String] = [
            "-": "─–—‑", "|": "│", "+": "╭╮╰╯┌┐└┘├┤┬┴┼", ">": "▌›▸→»", "<": "‹←«", "^": "↑", "v": "↓▾",
            "*": "◆◐↖●•★✎⠋⠸⠦", "o": "○☆◌⠙⠴⠇", ".": "…·", "x": "✓✗×", "'": "‘’", "\"": "“”", " ": "\u{A0}",
            "0": "⁰", "1": "¹", "2": "²", "3": "³", "4": "⁴", "5": "⁵", "6": "⁶", "7": "⁷", "8": "⁸", "9": "⁹",
        ]
        return groups.reduce(into: [:]) { table, group in
            for scalar in group.value.unicodeScalars { table[scalar] = group.key }
        }
    }()

    /// The nearest thing that a terminal without UTF-8 can show in each of the glyph's cells.
    var asciiFallback: Glyph {
        Glyph(base.isASCII ? base : Self.lookalikes[base] ?? unaccentedLetter ?? "?")
    }

    /// Read from a name such as LATIN SMALL LETTER E WITH GRAVE, as the standard library cannot decompose.
    private var unaccentedLetter: Unicode.Scalar? {
        guard let words = base.properties.name?.split(separator: " "), words.count > 3,
            words[0] == "LATIN", words[2] == "LETTER", let letter = words.dropFirst(3).first(where: { $0.count <= 2 })
        else { return nil }
        return (words[1] == "SMALL" ? letter.lowercased() : String(letter)).unicodeScalars.first
    }
}
