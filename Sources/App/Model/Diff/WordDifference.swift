/// Two versions of a passage, each cut into the runs that the other has too and those that it lacks.
public struct WordDifference: Sendable {
    public struct Run: Hashable, Sendable {
        public let text: String
        public let isChanged: Bool

        public init(_ text: String, isChanged: Bool) {
            self.text = text
            self.isChanged = isChanged
        }
    }

    public let old: [Run]
    public let new: [Run]

    public init(from oldText: String, to newText: String) {
        let oldWords = Self.words(of: oldText)
        let newWords = Self.words(of: newText)
        var changes: [Difference.Change] = []
        for change in Difference(from: oldWords, to: newWords).changes {
            // Changed words with only a space between them read better as one phrase.
            if let last = changes.last, oldWords[last.old.upperBound..<change.old.lowerBound] == [" "] {
                changes[changes.count - 1] = last.extended(through: change)
            } else {
                changes.append(change)
            }
        }
        old = Self.runs(of: oldWords, changed: changes.map(\.old))
        new = Self.runs(of: newWords, changed: changes.map(\.new))
    }

    private static func runs(of words: [String], changed: [Range<Int>]) -> [Run] {
        var runs: [Run] = []
        var next = 0
        for range in changed where !range.isEmpty {
            runs.append(Run(words[next..<range.lowerBound].joined(), isChanged: false))
            runs.append(Run(words[range].joined(), isChanged: true))
            next = range.upperBound
        }
        runs.append(Run(words[next...].joined(), isChanged: false))
        return runs.filter { !$0.text.isEmpty }
    }

    /// Each run of letters and digits, and each other character alone.
    private static func words(of text: String) -> [String] {
        var words: [String] = []
        var word = ""
        for character in text {
            if isPartOfWord(character) {
                word.append(character)
                continue
            }
            if !word.isEmpty { words.append(word) }
            word = ""
            words += character == "\r\n" ? ["\r", "\n"] : [String(character)]
        }
        return word.isEmpty ? words : words + [word]
    }

    /// Chinese and Japanese put no spaces between words, so each of their characters stands alone.
    private static func isPartOfWord(_ character: Character) -> Bool {
        guard character.isLetter || character.isNumber, let first = character.unicodeScalars.first else { return false }
        let kana: ClosedRange<UInt32> = 0x3040...0x30FF
        return first.isASCII || !(first.properties.isIdeographic || kana.contains(first.value))
    }
}
