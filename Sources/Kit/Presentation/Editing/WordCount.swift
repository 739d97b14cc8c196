/// Counts words by their first letters. Whether a letter starts one depends on only the two characters before it, so
/// an edit is counted from what is next to it.
enum WordCount {
    private enum Kind {
        case letter
        /// A word by itself.
        case ideograph
        /// Keeps `don't`, `3.14` and `word](https://a.example/b)` in one piece.
        case joiner
        case other
    }

    static func of(_ scalars: some Sequence<Unicode.Scalar>) -> Int {
        var count = 0
        var last = Kind.other
        var beforeLast = Kind.other
        for scalar in scalars {
            let kind = kind(of: scalar)
            let continues = last == .letter || (last == .joiner && (beforeLast == .letter || beforeLast == .joiner))
            if kind == .ideograph || (kind == .letter && !continues) { count += 1 }
            beforeLast = last
            last = kind
        }
        return count
    }

    /// How many words were gained when `removed` gave way to what is now in `range`.
    static func change(at range: Range<Int>, replacing removed: String, in buffer: TextBuffer) -> Int {
        let before = Array(buffer[0..<range.lowerBound].unicodeScalars.suffix(2))
        let after = Array(buffer[range.upperBound..<buffer.end].unicodeScalars.prefix(2))
        return of(before + buffer[range].unicodeScalars + after) - of(before + removed.unicodeScalars + after)
    }

    private static func kind(of scalar: Unicode.Scalar) -> Kind {
        switch scalar {
        case "a"..."z", "A"..."Z", "0"..."9": .letter
        case "'", "’", "-", ".", "/", ":", "_", "?", "=", "]", "(": .joiner
        case "\0"..."\u{7F}": .other
        case "\u{3041}"..."\u{30FF}": .ideograph
        case _ where scalar.properties.isIdeographic: .ideograph
        case _ where scalar.properties.isAlphabetic || scalar.properties.isDiacritic: .letter
        default: scalar.properties.numericType == nil ? .other : .letter
        }
    }
}
