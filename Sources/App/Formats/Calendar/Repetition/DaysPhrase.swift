import PosternModel

/// Reads the words that say on which days of its period a rule falls.
enum DaysPhrase {
    static let workingDays: Set<Int> = [0, 1, 2, 3, 4]
    static let weekend: Set<Int> = [5, 6]
    static let ordinals: [String: Int] = ["first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "last": -1]

    /// `third`, `3rd`, or -1 for `last`.
    static func ordinal(_ word: String) -> Int? {
        ordinals[word] ?? (word.last?.isLetter == true ? Day.dayOfMonth(named: word) : nil)
    }

    /// `weekday`, `workday`, `working days`, `business day`.
    static func workingDay(_ words: inout WordCursor) -> Set<Int>? {
        if words.skip("working", "business", "work") { return words.skip("day", "days") ? workingDays : nil }
        return words.unit(among: ["weekday": workingDays, "workday": workingDays])
    }

    /// `mon and thu`, `fridays`, `weekdays`.
    static func inWeek(_ words: inout WordCursor, of rule: RecurrenceRule) -> RecurrenceRule? {
        let named = list(&words) { $0.take(weekday) }
        let days = named.isEmpty ? words.attempt(workingDay) ?? words.unit(among: ["weekend": weekend]) : Set(named)
        return days.map(rule.on)
    }

    /// `the 15th`, `1st and 15th`, `the last day`, `the first and third Monday`, `the last working day`.
    ///
    /// - Parameter needsOrdinal: Whether to refuse a bare number, which could be an interval.
    static func inMonth(_ words: inout WordCursor, of rule: RecurrenceRule, needsOrdinal: Bool) -> RecurrenceRule? {
        var rule = rule
        let weekdays = list(&words, numberedWeekdays).joined()
        if !weekdays.isEmpty {
            rule["BYDAY"] = weekdays.map(\.code).joined(separator: ",")
            return rule
        }
        let beginning = words
        let places = list(&words) { words -> Int? in
            words.skip("the")
            return words.take { ordinal($0) ?? (needsOrdinal ? nil : Day.dayOfMonth(named: $0)) }
        }
        guard let first = places.first else { return nil }
        let numbers = places.map(String.init).joined(separator: ",")
        if let days = words.attempt(workingDay) {
            rule = rule.on(days)
            rule["BYSETPOS"] = numbers
            return rule
        }
        // In `every first time`, it is no day.
        var rest = beginning
        guard words.skip("day") || rest.take({ ordinals[$0] }) == nil || places.count > 1 else { return nil }
        if places.count == 1 { rule.fall(onMonthDay: first) } else { rule["BYMONTHDAY"] = numbers }
        return rule
    }

    /// `1 March`, `March 1st`.
    static func inYear(_ words: inout WordCursor, of rule: RecurrenceRule) -> RecurrenceRule? {
        guard case .yearless(let month, let day) = DayPhrase.read(from: &words) else { return nil }
        var rule = rule
        rule["BYMONTH"] = String(month)
        rule["BYMONTHDAY"] = month == 2 && day == 29 ? "-1" : String(day)
        return rule
    }

    /// `in May and June`, `of March`.
    static func months(_ words: inout WordCursor, of rule: RecurrenceRule) -> RecurrenceRule? {
        guard words.skip("in", "of") else { return nil }
        let months = Set(list(&words) { $0.take(Day.month(named:)) }).sorted()
        var rule = rule
        rule["BYMONTH"] = months.map(String.init).joined(separator: ",")
        return months.isEmpty ? nil : rule
    }

    /// `the first and third Monday`.
    private static func numberedWeekdays(_ words: inout WordCursor) -> [RulePattern.Weekday]? {
        let places = list(&words) { words -> Int? in
            words.skip("the")
            return words.take(ordinal)
        }
        guard !places.isEmpty, places.allSatisfy({ $0 <= 5 }), let day = words.take(weekday) else { return nil }
        return places.map { RulePattern.Weekday(day: day, ordinal: $0) }
    }

    private static func weekday(_ word: String) -> Int? {
        Day.weekday(named: word) ?? (word.hasSuffix("days") ? Day.weekday(named: String(word.dropLast())) : nil)
    }

    /// As many as there are, with or without `and` between them.
    private static func list<Value>(_ words: inout WordCursor, _ read: (inout WordCursor) -> Value?) -> [Value] {
        var values: [Value] = []
        while let value = words.attempt({ words -> Value? in
            if !values.isEmpty { words.skip("and") }
            return read(&words)
        }) {
            values.append(value)
        }
        return values
    }
}

extension RecurrenceRule {
    /// - Parameter weekdays: From 0 for Monday.
    func on(_ weekdays: Set<Int>) -> RecurrenceRule {
        var rule = self
        rule["BYDAY"] = weekdays.sorted().map { RulePattern.Weekday.codes[$0] }.joined(separator: ",")
        return rule
    }
}
