import PosternModel

/// The words of a line, and which of them have been understood.
struct TypedLine {
    /// These are words in their own right, as in `sun cream`, so they are days only where the title has ended.
    private static let lookalikes: Set<String> = ["sun", "sat", "wed", "mon"]
    /// These make a name of the weekday that follows them.
    private static let holidays: Set<String> = [
        "black", "good", "cyber", "palm", "easter", "ash", "shrove", "maundy", "whit", "mothering", "super",
    ]

    let words: [TypedWord]
    /// Each word in lower case; empty for one that is literal or taken, so that no phrase runs across it.
    private var keys: [String]
    private var taken: Set<Int> = []

    init(words: [TypedWord]) {
        self.words = words
        keys = words.map {
            $0.isLiteral ? "" : ($0.text.hasSuffix(",") ? $0.text.dropLast() : $0.text[...]).lowercased()
        }
    }

    var rest: String {
        words.indices.filter { !taken.contains($0) }.map { words[$0].text }.joined(separator: " ").trimmed
    }

    mutating func take(_ range: Range<Int>) {
        for index in range {
            taken.insert(index)
            keys[index] = ""
        }
    }

    /// Takes the last run of words of which `read` makes something wanted.
    mutating func takeLast<Value>(
        _ read: (inout WordCursor) -> Value?, where isWanted: (Value) -> Bool = { _ in true }
    ) -> (value: Value, text: String)? {
        var found: (value: Value, range: Range<Int>)?
        var start = 0
        while start < keys.count {
            var cursor = WordCursor(words: keys[start...])
            guard !keys[start].isEmpty, let value = read(&cursor) else {
                start += 1
                continue
            }
            let end = cursor.position
            if isWanted(value), !isInTitle(start..<end) { found = (value, start..<end) }
            start = end
        }
        guard let found else { return nil }
        take(found.range)
        return (found.value, words[found.range].map(\.text).joined(separator: " "))
    }

    /// Whether words that could be a date or a rule are more likely part of the title.
    private func isInTitle(_ range: Range<Int>) -> Bool {
        let first = keys[range.lowerBound]
        let last = keys[range.upperBound - 1]
        let isCapitalised = words[range.lowerBound].text.first?.isUppercase == true
        let goesOn = range.upperBound < keys.count && !taken.contains(range.upperBound)
        var rest = WordCursor(words: keys[range.upperBound...])
        let meetsNoun =
            goesOn && (keys[range.upperBound].isEmpty || !rest.isAtBreak) && DatePhrase.read(from: &rest) == nil
        let endsInPartOfDay = last == "tonight" || PartOfDay(rawValue: last) != nil

        // `Saturday Night Live`, `this morning paper`.
        if endsInPartOfDay, meetsNoun, isCapitalised || ["this", "every"].contains(first) { return true }
        if range.count == (endsInPartOfDay ? 2 : 1), Day.weekday(named: first) != nil {
            // `sun cream`, `Black Friday`, `the Monday meeting`.
            let isHoliday = range.lowerBound > 0 && Self.holidays.contains(keys[range.lowerBound - 1])
            return isHoliday || (Self.lookalikes.contains(first) ? goesOn : isCapitalised && meetsNoun)
        }
        // `the weekly report`, `Guardian Weekly`.
        if RulePhrase.isAdverb(first) { return isCapitalised || meetsNoun || range.lowerBound == 0 }
        // `at 3 flats`, `every 2nd room`.
        let endsInNumber = Day.dayOfMonth(named: last) != nil
        return range.count == 2 && ["at", "every"].contains(first) && endsInNumber && meetsNoun
    }
}
