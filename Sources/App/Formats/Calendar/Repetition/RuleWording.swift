import PosternModel

/// Says any rule in words.
struct RuleWording {
    private let rule: RecurrenceRule
    private let pattern: RulePattern

    init?(_ rule: RecurrenceRule) {
        guard let pattern = RulePattern(rule) else { return nil }
        self.rule = rule
        self.pattern = pattern
    }

    var text: String {
        let end = [
            rule.countsFromCompletion ? "after done" : nil, rule.count.map { "for \($0.counting("time"))" },
            rule.until.map { "until \($0.day(in: .utc).words)" },
        ]
        let parts = (usualForm.map { [$0, months(joinedBy: "in")] } ?? generalForm) + end
        return parts.compactMap(\.self).joined(separator: " ")
    }

    /// `3 days after done` needs no `every`.
    private var period: String {
        let noun = rule.countsWorkingDays ? "working day" : pattern.frequency.noun
        if rule.countsFromCompletion, !rule.namesDays { return pattern.interval.counting(noun) }
        return "every " + (pattern.interval == 1 ? noun : pattern.interval.counting(noun))
    }

    /// A shorter way to say the rules that people most often make, but for their months.
    private var usualForm: String? {
        guard times.isEmpty, pattern.weeks.isEmpty, pattern.yearDays.isEmpty else { return nil }
        let plainDays = Set(pattern.weekdays.filter { $0.ordinal == 0 }.map(\.day))
        switch pattern.frequency {
        case .weekly where pattern.interval == 1 && pattern.monthDays.isEmpty && pattern.positions.isEmpty:
            return weekdays.map { "every \($0)" }
        case .monthly where plainDays == DaysPhrase.workingDays && pattern.monthDays.isEmpty:
            guard !pattern.positions.isEmpty, pattern.weekdays.count == plainDays.count else { return nil }
            return "\(period) on the \(Self.places(pattern.positions, spelled: true)) working day"
        case .monthly where pattern.weekdays.isEmpty && pattern.positions == [-1]:
            let last = [[28, 29], [28, 29, 30]].first { Set($0) == pattern.monthDays }?.last
            return last.map { "\(period) on the \(Self.place($0, spelled: false))" }
        default: return nil
        }
    }

    private var generalForm: [String?] {
        let isOneDate = pattern.frequency == .yearly && pattern.months.count == 1 && pattern.monthDays.count == 1
        let date = pattern.monthDays.first.flatMap { isOneDate && $0 > 0 && pattern.weekdays.isEmpty ? $0 : nil }
        let days = [
            date.map { "\($0) \(Day.monthNames[(pattern.months.first ?? 1) - 1])" } ?? monthDays, yearDays, weekdays,
        ].compactMap(\.self)
        let hasNumberedDays = !pattern.monthDays.isEmpty || pattern.weekdays.contains { $0.ordinal != 0 }
        return [
            period, days.isEmpty ? nil : "on " + days.joined(separator: " if it is "),
            pattern.weeks.isEmpty ? nil : "in the \(Self.places(pattern.weeks, spelled: false)) week",
            date == nil ? months(joinedBy: pattern.frequency == .yearly && hasNumberedDays ? "of" : "in") : nil,
            times.isEmpty ? nil : times.joined(separator: " "),
            pattern.positions.isEmpty ? nil : "(only the \(Self.places(pattern.positions, spelled: true)) of these)",
        ]
    }

    private func months(joinedBy preposition: String) -> String? {
        pattern.months.isEmpty
            ? nil : "\(preposition) " + Self.list(pattern.months.sorted().map { Day.monthNames[$0 - 1] })
    }

    private var monthDays: String? {
        guard !pattern.monthDays.isEmpty else { return nil }
        return "the \(Self.places(pattern.monthDays, spelled: false))"
            + (pattern.monthDays.contains { $0 < 0 } ? " day" : "")
    }

    private var yearDays: String? {
        pattern.yearDays.isEmpty ? nil : "the \(Self.places(pattern.yearDays, spelled: false)) day of the year"
    }

    private var weekdays: String? {
        guard !pattern.weekdays.isEmpty else { return nil }
        let ordinals = Dictionary(grouping: pattern.weekdays, by: \.day).mapValues { Set($0.map(\.ordinal)) }
        let isBare = pattern.frequency == .weekly && pattern.interval == 1
        if ordinals.values.allSatisfy({ $0.contains(0) }) {
            if Set(ordinals.keys) == DaysPhrase.workingDays { return isBare ? "weekday" : "weekdays" }
            if Set(ordinals.keys) == DaysPhrase.weekend { return isBare ? "weekend" : "weekends" }
            return ordinals.keys.sorted().map { Day.weekdayNames[$0] }.joined(separator: ", ")
        }
        return Self.list(
            ordinals.sorted { $0.key < $1.key }.map { day, places in
                (places.contains(0) ? "" : "the \(Self.places(places, spelled: true)) ") + Day.weekdayNames[day]
            })
    }

    private var times: [String] {
        let count = pattern.hours.count * pattern.minutes.count
        if 1...6 ~= count, pattern.seconds.isSubset(of: [0]), pattern.frequency.seconds == nil {
            let clocks = pattern.hours.sorted().flatMap { hour in
                pattern.minutes.sorted().map { "\(hour.padded(to: 2)):\($0.padded(to: 2))" }
            }
            return ["at " + Self.list(clocks)]
        }
        return [("in hour", pattern.hours), ("at minute", pattern.minutes), ("at second", pattern.seconds)]
            .filter { !$1.isEmpty }.map {
                "\($0)\($1.count == 1 ? "" : "s") \(Self.list($1.sorted().map(String.init)))"
            }
    }

    /// Those from the start, and then those from the end.
    private static func places(_ numbers: Set<Int>, spelled: Bool) -> String {
        list(numbers.sorted { ($0 < 0 ? 1 : 0, $0) < ($1 < 0 ? 1 : 0, $1) }.map { place($0, spelled: spelled) })
    }

    private static func place(_ number: Int, spelled: Bool) -> String {
        if number < -1 { return place(-number, spelled: spelled) + " last" }
        if spelled || number == -1, let word = DaysPhrase.ordinals.first(where: { $0.value == number })?.key {
            return word
        }
        let suffix = 11...13 ~= number % 100 ? nil : [1: "st", 2: "nd", 3: "rd"][number % 10]
        return "\(number)\(suffix ?? "th")"
    }

    private static func list(_ words: [String]) -> String {
        guard let last = words.last, words.count > 1 else { return words.joined() }
        return words.dropLast().joined(separator: ", ") + " and " + last
    }
}
