import PosternModel
import PosternText

/// Some text names no repetition.
public struct RepetitionError: Error, Hashable, CustomStringConvertible {
    public let text: String

    public var description: String {
        "“\(text.excerpt(limit: 40))” is not a repetition. Try every day, every 2 weeks, weekdays or an RRULE."
    }
}

/// Turns words into iCalendar rules and back.
public enum Repetition {
    static let frequencies: [String: String] = ["day": "DAILY", "week": "WEEKLY", "month": "MONTHLY", "year": "YEARLY"]
    static let dayCodes: [String] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]
    private static let dayGroups: [String: String] = ["weekday": "MO,TU,WE,TH,FR", "weekend": "SA,SU"]
    private static let ordinals: [String: Int] = ["first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1]

    /// Reads `every month`, `every 2 weeks on mon and thu`, `weekdays`, `daily for 5 times`, or an `RRULE`.
    ///
    /// - Throws: `RepetitionError`.
    public static func rule(from text: String) throws -> String {
        var words = WordCursor(text)
        words.skip("every")
        if let rule = read(from: &words), words.isAtEnd { return rule.description }
        guard let rule = RecurrenceRule(text.trimmed) else { throw RepetitionError(text: text) }
        return rule.description
    }

    /// Words that `rule(from:)` reads as a rule of the same meaning. Where there are none, the rule itself.
    public static func words(for rule: String) -> String {
        guard let parsed = RecurrenceRule(rule),
            let unit = frequencies.first(where: { $0.value == parsed["FREQ"] })?.key
        else { return rule }
        let period = parsed.interval == 1 ? unit : parsed.interval.counting(unit)
        let days = days(of: parsed)
        let pattern = days.map { period == "week" ? $0 : "\(period) on \($0)" } ?? period
        let count = parsed["COUNT"].flatMap { Int($0) }.map { " for \($0.counting("time"))" }
        let until = parsed["UNTIL"].flatMap(When.init(calendarValue:)).map { " until \($0.day(in: .utc).words)" }
        let text = pattern + (count ?? until ?? "")
        var words = WordCursor(text)
        return read(from: &words)?.meaning == parsed.meaning && words.isAtEnd ? "every \(text)" : rule
    }

    /// The first day of an iCalendar rule, from `day` on; `day` itself if the rule gives none.
    public static func firstDay(of rule: String, from day: Day) -> Day {
        RecurrenceRule(rule)?.firstDate(from: WallTime(day: day, seconds: 0))?.day ?? day
    }

    /// Reads what follows `every`.
    static func read(from words: inout WordCursor) -> RecurrenceRule? {
        guard var rule = words.attempt(period) else { return nil }
        if let count = words.attempt(count) {
            rule["COUNT"] = String(count)
        } else if let last = words.attempt(lastDay) {
            rule["UNTIL"] = When.day(last).calendarValue
        }
        return rule
    }

    private static func period(_ words: inout WordCursor) -> RecurrenceRule? {
        let interval = words.count() ?? 1
        let adverb = { (word: String) in frequencies.values.first { $0 == word.uppercased() } }
        var rule = RecurrenceRule(frequency: "WEEKLY")
        guard interval > 0 else { return nil }
        rule["INTERVAL"] = interval == 1 ? nil : String(interval)
        guard let frequency = words.unit(among: frequencies) ?? words.take(adverb) else {
            return onWeekdays(&words, rule)
        }
        rule["FREQ"] = frequency
        let withDays = words.attempt { words -> RecurrenceRule? in
            guard words.skip("on") else { return nil }
            return frequency == "WEEKLY"
                ? onWeekdays(&words, rule) : frequency == "MONTHLY" ? inMonth(&words, rule) : nil
        }
        return withDays ?? rule
    }

    private static func onWeekdays(_ words: inout WordCursor, _ weekly: RecurrenceRule) -> RecurrenceRule? {
        var days: Set<Int> = []
        while let day = words.attempt({ words -> Int? in
            if !days.isEmpty { words.skip("and") }
            return words.take {
                Day.weekday(named: $0) ?? ($0.hasSuffix("days") ? Day.weekday(named: String($0.dropLast())) : nil)
            }
        }) {
            days.insert(day)
        }
        var rule = weekly
        rule["BYDAY"] =
            days.isEmpty ? words.unit(among: dayGroups) : days.sorted().map { dayCodes[$0] }.joined(separator: ",")
        return rule["BYDAY"] == nil ? nil : rule
    }

    /// `the 15th`, `the last day`, `the first Monday`.
    private static func inMonth(_ words: inout WordCursor, _ monthly: RecurrenceRule) -> RecurrenceRule? {
        var rule = monthly
        words.skip("the")
        if let day = words.take(Day.dayOfMonth(named:)) {
            rule.fall(onMonthDay: day)
            return rule
        }
        guard let ordinal = words.take({ ordinals[$0] }) else { return nil }
        if words.skip("day") {
            rule["BYMONTHDAY"] = String(ordinal)
            return rule
        }
        guard let weekday = words.take(Day.weekday(named:)) else { return nil }
        rule["BYDAY"] = "\(ordinal)\(dayCodes[weekday])"
        return rule
    }

    private static func count(_ words: inout WordCursor) -> Int? {
        words.skip("for")
        return words.count().flatMap { $0 > 0 && words.skip("time", "times") ? $0 : nil }
    }

    private static func lastDay(_ words: inout WordCursor) -> Day? {
        guard words.skip("until"), case .exact(let day) = DayPhrase.read(from: &words) else { return nil }
        return day
    }

    private static func days(of rule: RecurrenceRule) -> String? {
        if let day = rule["BYMONTHDAY"]?.split(separator: ",").last.flatMap({ Int($0) }) {
            let suffix = [1: "st", 21: "st", 2: "nd", 22: "nd", 3: "rd", 23: "rd"][day] ?? "th"
            return day == -1 ? "the last day" : "the \(day)\(suffix)"
        }
        guard let codes = rule["BYDAY"] else { return nil }
        if let group = dayGroups.first(where: { $0.value == codes }) { return group.key }
        let names = codes.split(separator: ",").compactMap { code -> String? in
            guard let weekday = dayCodes.firstIndex(of: String(code.suffix(2))) else { return nil }
            let ordinal = ordinals.first { $0.value == Int(code.dropLast(2)) }
            return (ordinal.map { "the \($0.key) " } ?? "") + Day.weekdayNames[weekday]
        }
        return names.joined(separator: ", ")
    }
}
