extension StringProtocol {
    /// Without white space at either end.
    public var trimmed: String {
        // By scalar, since a space and a combining mark after it count as one white character.
        let rest = String(self).unicodeScalars.drop(while: \.properties.isWhitespace)
        guard let last = rest.lastIndex(where: { !$0.properties.isWhitespace }) else { return "" }
        return String(rest[...last])
    }
}

extension Int {
    /// The number with a noun that agrees with it, as `1 post` or `3 posts`.
    public func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}
