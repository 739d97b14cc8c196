import PosternModel

/// Reads a rule from words, such as `every 2nd tuesday until March 3` or `3 days after done`.
struct RulePhrase {
    private typealias Period = (frequency: Frequency, interval: Int)

    private static let units: [String: Period] = [
        "second": (.secondly, 1), "minute": (.minutely, 1), "min": (.minutely, 1), "hour": (.hourly, 1),
        "day": (.daily, 1), "week": (.weekly, 1), "fortnight": (.weekly, 2), "month": (.monthly, 1),
        "quarter": (.monthly, 3), "year": (.yearly, 1),
    ]
    private static let adverbs: [String: Period] = [
        "hourly": (.hourly, 1), "daily": (.daily, 1), "everyday": (.daily, 1), "weekly": (.weekly, 1),
        "fortnightly": (.weekly, 2), "biweekly": (.weekly, 2), "monthly": (.monthly, 1), "quarterly": (.monthly, 3),
        "yearly": (.yearly, 1), "annually": (.yearly, 1),
    ]

    /// Gives a year to the date after `until`. Without it, that date must name its own.
    let today: Day?

    static func isAdverb(_ word: String) -> Bool { adverbs[word] != nil }

    /// Reads as many words as make one rule. `every` may be left out, and `every!` counts from completion.
    func read(from words: inout WordCursor) -> RecurrenceRule? {
        let isFromCompletion = words.skip("every!", "ev!", "after")
        if !isFromCompletion { words.skip("every", "each", "ev") }
        guard
            var rule = words.attempt(Self.everyYear) ?? words.attempt(Self.everyNth) ?? words.attempt(Self.everyMonth)
                ?? words.attempt(Self.period)
        else { return nil }
        if isFromCompletion { rule.countsFromCompletion = true }
        while let longer = words.attempt({ tail(&$0, of: rule) }) { rule = longer }
        return rule
    }

    /// Reads an end that stands apart from its rule, as in `every day at 8am until friday`.
    func readEnd(from words: inout WordCursor, of rule: RecurrenceRule) -> RecurrenceRule? {
        var ahead = words
        return ahead.skip("until", "till", "ending", "for") ? tail(&words, of: rule) : nil
    }

    /// `2 weeks on mon and thu`, `quarterly`, `other friday`, `3 working days`.
    private static func period(_ words: inout WordCursor) -> RecurrenceRule? {
        let count = words.count()
        guard count != 0 else { return nil }
        if let count, words.attempt(DaysPhrase.workingDay) != nil {
            guard count > 1 else { return RecurrenceRule(.weekly).on(DaysPhrase.workingDays) }
            var rule = RecurrenceRule(.daily, interval: count)
            rule.countsWorkingDays = true
            return rule
        }
        guard let unit = words.unit(among: units) ?? words.take({ adverbs[$0] }) else {
            return DaysPhrase.inWeek(&words, of: RecurrenceRule(.weekly, interval: count ?? 1))
        }
        // In `every second room`, it is no unit.
        guard unit.frequency != .secondly || count != nil else { return nil }
        return withDays(&words, RecurrenceRule(unit.frequency, interval: unit.interval * (count ?? 1)))
    }

    /// `3rd day`, `second week`.
    private static func everyNth(_ words: inout WordCursor) -> RecurrenceRule? {
        guard let count = words.take(DaysPhrase.ordinal), count > 1, let unit = words.take({ units[$0] }),
            !words.skip("of")
        else { return nil }
        return withDays(&words, RecurrenceRule(unit.frequency, interval: unit.interval * count))
    }

    /// `15th`, `last friday of the month`, `first sunday in May`.
    private static func everyMonth(_ words: inout WordCursor) -> RecurrenceRule? {
        guard let rule = DaysPhrase.inMonth(&words, of: RecurrenceRule(.monthly), needsOrdinal: true) else {
            return nil
        }
        _ = words.attempt { words -> Bool? in
            guard words.skip("of") else { return nil }
            words.skip("the", "each", "every")
            return words.skip("month") ? true : nil
        }
        guard var yearly = words.attempt({ DaysPhrase.months(&$0, of: rule) }) else { return rule }
        yearly["FREQ"] = Frequency.yearly.rawValue
        return yearly["BYSETPOS"] == nil ? yearly : rule.inMonths(of: yearly)
    }

    /// `1 March`.
    private static func everyYear(_ words: inout WordCursor) -> RecurrenceRule? {
        DaysPhrase.inYear(&words, of: RecurrenceRule(.yearly))
    }

    private static func withDays(_ words: inout WordCursor, _ rule: RecurrenceRule) -> RecurrenceRule {
        let longer = words.attempt { words -> RecurrenceRule? in
            guard words.skip("on") else { return nil }
            switch rule.frequency {
            case .weekly: return DaysPhrase.inWeek(&words, of: rule)
            case .monthly: return DaysPhrase.inMonth(&words, of: rule, needsOrdinal: false)
            case .yearly:
                return words.attempt { DaysPhrase.inYear(&$0, of: rule) }
                    ?? DaysPhrase.inMonth(&words, of: rule, needsOrdinal: false)
                    .flatMap { DaysPhrase.months(&words, of: $0) }
            case .daily, .hourly, .minutely, .secondly: return nil
            }
        }
        return longer ?? rule
    }

    /// One of `after done`, `for 5 times`, `until friday` and `in May and June`.
    private func tail(_ words: inout WordCursor, of rule: RecurrenceRule) -> RecurrenceRule? {
        var rule = rule
        if words.skip("after", "from") {
            words.skip("it", "its", "it's", "being")
            words.skip("is")
            guard words.skip("done", "completion", "completed", "completing") else { return nil }
            rule.countsFromCompletion = true
        } else if words.skip("until", "till", "ending") {
            guard rule["COUNT"] == nil, let phrase = DayPhrase.read(from: &words) ?? DayPhrase.startOfMonth(&words),
                let last = try? phrase.day(today: today, order: nil)
            else { return nil }
            rule["UNTIL"] = When.day(last).calendarValue
        } else if let limited = words.attempt({ DaysPhrase.months(&$0, of: rule) }) {
            return rule["BYMONTH"] == nil ? limited : nil
        } else {
            words.skip("for")
            guard rule["UNTIL"] == nil, let count = words.count(), count > 0, words.skip("time", "times") else {
                return nil
            }
            rule["COUNT"] = String(count)
        }
        return rule
    }
}

extension RecurrenceRule {
    fileprivate func inMonths(of other: RecurrenceRule) -> RecurrenceRule {
        var rule = self
        rule["BYMONTH"] = other["BYMONTH"]
        return rule
    }
}
