extension RandomNumberGenerator {
    /// Text made of what breaks terminals and editors: wide and joined characters, marks, controls and line endings.
    public mutating func awkwardText(length: Int) -> String {
        let pieces = [
            "a", "word", " ", " ", "\n", "\r\n", "\r", "\t", "\0", "\u{1B}[2J", "\u{9B}", "é", "\u{301}", "買", "。", "🍵",
            "\u{1F469}\u{200D}\u{1F527}", "\u{200D}", "\u{200B}", "\u{FE0F}", "🇳", "🏽", "שלום", "\u{202E}", "\u{600}",
            "क्षि", "\u{1100}", "\u{1161}", "\u{E1000}",
        ]
        return (0..<length).map { _ in pieces[Int.random(in: pieces.indices, using: &self)] }.joined()
    }
}
