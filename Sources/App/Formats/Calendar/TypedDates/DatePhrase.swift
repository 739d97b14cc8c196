/// A day, a time or both, as someone wrote them.
struct DatePhrase {
    var day: DayPhrase?
    /// Seconds since midnight.
    var time: Int?
    /// Gives the time, if none is named.
    var part: PartOfDay?
    /// Seconds ahead of UTC, if the time says so.
    var offset: Int?
    /// Seconds from now, for `in 2 hours`.
    var delay: Int?

    private static let shortSteps: [String: Int] = ["minute": 60, "min": 60, "hour": 3600]

    /// Reads a text that holds a date and nothing else.
    static func read(_ text: String) -> DatePhrase? {
        var words = WordCursor(text)
        return read(from: &words).flatMap { words.isAtEnd ? $0 : nil }
    }

    /// Reads as many words as make one date.
    static func read(from words: inout WordCursor) -> DatePhrase? { read(from: &words, in: nil) }

    /// - Parameter part: What other words have said of the time.
    static func read(from words: inout WordCursor, in part: PartOfDay?) -> DatePhrase? {
        var phrase = DatePhrase()
        phrase.delay = words.attempt(delay)
        if phrase.delay != nil { return phrase }
        phrase = words.attempt(dayAndPart) ?? phrase
        var clock = words
        if words.attempt({ time(&$0, in: nil) }) != nil {
            let zoneOffset = words.take(offset)
            if phrase.day == nil { phrase = words.attempt(dayAndPart) ?? phrase }
            // Only now is it known which hour `at 8 tonight` means.
            phrase.time = time(&clock, in: phrase.part ?? part)
            phrase.offset = zoneOffset
        }
        return phrase.day == nil && phrase.time == nil ? nil : phrase
    }

    /// `friday`, `tomorrow morning`, `this evening`, `tonight`.
    private static func dayAndPart(_ words: inout WordCursor) -> DatePhrase? {
        if let day = words.attempt(day) { return DatePhrase(day: day, part: words.take(PartOfDay.init(rawValue:))) }
        words.skip("due", "starting")
        words.skip("by")
        if words.skip("tonight") { return DatePhrase(day: .later(), part: .night) }
        guard words.skip("this"), let part = words.take(PartOfDay.init(rawValue:)) else { return nil }
        return DatePhrase(day: .later(), part: part)
    }

    private static func delay(_ words: inout WordCursor) -> Int? {
        guard words.skip("in"), let count = words.count() else { return nil }
        return words.unit(among: shortSteps).map { $0 * count }
    }

    private static func day(_ words: inout WordCursor) -> DayPhrase? {
        let beginning = words.position
        words.skip("due", "starting")
        words.skip("on", "by")
        let isAnnounced = words.position > beginning
        let day = DayPhrase.read(from: &words)
        var rest = words
        let standsAlone = words.isAtBreak || time(&rest, in: nil) != nil
        // `read the 3rd`, `on the 3rd floor` and `end of month report` name no day.
        return switch day {
        case .ofMonth: isAnnounced && standsAlone ? day : nil
        case .endOfMonth: standsAlone ? day : nil
        default: day
        }
    }

    /// `9am`, `9:30 pm`, `at 17:00`, `noon`, `at 9`.
    private static func time(_ words: inout WordCursor, in part: PartOfDay?) -> Int? {
        let isAfterAt = words.skip("at")
        if !isAfterAt { words.skip("by") }
        if words.skip("noon") { return 12 * 3600 }
        guard let word = words.take({ $0 }) else { return nil }
        let clock = word.prefix { $0.isNumber || $0 == ":" }
        let halves = ["am": 0, "a.m.": 0, "pm": 12, "p.m.": 12]
        let suffix = String(word[clock.endIndex...])
        let half = suffix.isEmpty ? words.take { halves[$0] } : halves[suffix]
        let parts = clock.split(separator: ":", omittingEmptySubsequences: false)
        let numbers = parts.enumerated().compactMap { Int(digits: $1, count: ($0 == 0 ? 1 : 2)...2) }
        if isAfterAt, half == nil, let hour = Int(digits: word, count: 1...2), hour < 24 {
            words.skip("o'clock")
            // Few things are done at 3 in the morning.
            return (part?.hour(hour) ?? (word.count == 1 && 1...6 ~= hour ? hour + 12 : hour)) * 3600
        }
        guard numbers.count == parts.count, numbers.count <= 3, numbers.allSatisfy({ $0 < 60 }),
            half == nil ? suffix.isEmpty && numbers.count > 1 && numbers[0] < 24 : 1...12 ~= numbers[0]
        else { return nil }
        let hour = half.map { numbers[0] % 12 + $0 } ?? part?.hour(numbers[0]) ?? numbers[0]
        return zip(numbers.dropFirst(), [60, 1]).reduce(hour * 3600) { $0 + $1.0 * $1.1 }
    }

    private static func offset(_ word: String) -> Int? {
        if ["utc", "gmt", "z"].contains(word) { return 0 }
        guard let sign = ["+": 1, "-": -1][word.prefix(1)],
            let digits = Int(digits: word.dropFirst().filter { $0 != ":" }, count: 4...4), digits < 1500
        else { return nil }
        return sign * (digits / 100 * 3600 + digits % 100 * 60)
    }
}
