extension Collection<String> {
    /// From 0 to 1: how many of the words of the shorter passage are in the other too.
    func likeness(to other: some Collection<String>) -> Double {
        let these = words
        let those = other.words
        let fewest = Swift.min(these.count, those.count)
        return fewest == 0 ? 0 : Double(these.intersection(those).count) / Double(fewest)
    }

    /// The start of a long passage is enough to judge it by.
    private var words: Set<Substring> {
        Set(prefix(50).flatMap { $0.prefix(2000).split { !$0.isLetter && !$0.isNumber } })
    }
}

extension String {
    var isBlankLine: Bool { unicodeScalars.allSatisfy(\.properties.isWhitespace) }
}
