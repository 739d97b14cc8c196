import FoundationEssentials
import PosternCalendar
import PosternModel

/// What the words of a todo.txt line mean. The first `+project` is the list, and each `@context` a tag.
enum TodoTxtSyntax {
    /// The keys that Postern reads. Any other `key:value` is part of the title.
    enum Key: String {
        case due, time, rec, rrule, pri, note, link, parent, uuid
        case start = "t"
    }

    /// A word with a meaning of its own.
    enum Mark {
        case project(String)
        case context(String)
        case pair(Key, String)

        init?(_ word: Substring) {
            let scalars = word.unicodeScalars
            let name = String(scalars.dropFirst())
            if scalars.first == "@", !name.isEmpty {
                self = .context(name.percentDecoded)
            } else if scalars.first == "+", !name.allSatisfy(\.isNumber) {
                self = .project(name.percentDecoded)
            } else if let colon = scalars.firstIndex(of: ":"),
                let key = Key(rawValue: String(scalars[..<colon]).lowercased()),
                scalars.index(after: colon) < scalars.endIndex
            {
                self = .pair(key, String(scalars[colon...].dropFirst()).percentDecoded)
            } else {
                return nil
            }
        }
    }

    static let units: [Character: Frequency] = ["d": .daily, "w": .weekly, "m": .monthly, "y": .yearly]
    /// A day of creation or completion is kept as this time in UTC, so that it does not depend on the zone.
    static let noon: Int = Day.seconds / 2

    /// The rule for `2w`, `+1m` or `3b`, which is in working days. Without the `+`, it counts from completion.
    static func rule(period: String) -> String? {
        let text = period.trimmingPrefix("+")
        guard let unit = text.last, let frequency = unit == "b" ? .daily : units[unit],
            let interval = text.count == 1 ? 1 : Int(digits: text.dropLast(), count: 1...4), interval > 0
        else { return nil }
        var rule = RecurrenceRule(frequency, interval: interval)
        if unit == "b", interval == 1 {
            // Every calendar can follow this form of it.
            rule = RecurrenceRule(.weekly)
            rule["BYDAY"] = "MO,TU,WE,TH,FR"
        }
        rule.countsWorkingDays = unit == "b" && interval > 1
        rule.countsFromCompletion = !period.hasPrefix("+")
        return rule.description
    }

    /// `A` is 1, and all from `I` on are 9.
    static func priority(letter: some StringProtocol) -> Int? {
        guard letter.utf8.count == 1, let byte = letter.utf8.first, 0x41...0x5A ~= byte else { return nil }
        return min(Int(byte) - 0x40, TodoContent.priorities.upperBound)
    }

    static func priority(inBrackets word: Substring) -> Int? {
        word.hasPrefix("(") && word.hasSuffix(")") ? priority(letter: word.dropFirst().dropLast()) : nil
    }

    /// Whether a word of a title needs a backslash before it, so as not to be read as something else.
    static func needsEscape(_ word: Substring, isFirst: Bool) -> Bool {
        let bare = Substring(word.unicodeScalars.drop { $0 == "\\" })
        return Mark(bare) != nil
            || (isFirst && (bare == "x" || priority(inBrackets: bare) != nil || Day(iso: bare) != nil))
    }

    static func words(of text: String) -> [Substring] {
        text.unicodeScalars.split { $0 == " " || $0 == "\t" || $0 == "\n" || $0 == "\r" }.map(Substring.init)
    }
}
