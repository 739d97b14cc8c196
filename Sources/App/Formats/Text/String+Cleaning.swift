extension StringProtocol {
    /// Someone else's words made fit for a message: one line, no control characters, at most `limit` scalars.
    public func excerpt(limit: Int) -> String {
        let scalars = unicodeScalars.prefix(limit).map { $0.isTerminalControl ? " " : $0 }
        let words = String(String.UnicodeScalarView(scalars)).split(whereSeparator: \.isWhitespace)
        return words.joined(separator: " ") + (unicodeScalars.dropFirst(limit).isEmpty ? "" : "…")
    }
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
