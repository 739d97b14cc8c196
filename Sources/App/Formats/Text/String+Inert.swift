extension String {
    /// The text made safe to print: a control code becomes a visible mark, such as `␛`. Tabs and line feeds stay.
    public var inert: String {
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
