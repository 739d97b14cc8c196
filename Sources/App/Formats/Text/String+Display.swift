extension StringProtocol {
    /// Someone else's words made fit for a message: one line, no control characters, at most `limit` scalars.
    public func excerpt(limit: Int) -> String {
        let scalars = unicodeScalars.prefix(limit).map { $0.isTerminalControl ? " " : $0 }
        let words = String(String.UnicodeScalarView(scalars)).split(whereSeparator: \.isWhitespace)
        return words.joined(separator: " ") + (unicodeScalars.dropFirst(limit).isEmpty ? "" : "…")
    }
}

extension String {
    /// The text made safe to print: a control code becomes a visible mark, such as `␛`. Tabs and line feeds stay.
    public var escapingControlCodes: String {
        guard unicodeScalars.contains(where: \.isTerminalControl) else { return self }
        let scalars = unicodeScalars.map { scalar -> Unicode.Scalar in
            guard scalar.isTerminalControl, scalar != "\n", scalar != "\t" else { return scalar }
            return scalar.value < 0x20 ? Unicode.Scalar(0x2400 + scalar.value) ?? "\u{FFFD}" : "\u{FFFD}"
        }
        return String(String.UnicodeScalarView(scalars))
    }

    /// The text with a space for each line break.
    public var oneLine: String { split(whereSeparator: \.isNewline).joined(separator: " ") }
}

extension Unicode.Scalar {
    /// Whether a terminal may act on this instead of showing it: C0, DEL, C1, line separators, direction overrides.
    @inlinable public var isTerminalControl: Bool {
        switch value {
        case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069: true
        default: false
        }
    }
}
