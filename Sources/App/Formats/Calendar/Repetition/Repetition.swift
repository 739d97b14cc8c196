import FoundationEssentials
import PosternModel
import PosternText

/// Some text names no repetition that can be followed.
public struct RepetitionError: Error, Hashable, CustomStringConvertible {
    public let text: String
    /// Whether it is a rule, but one whose date never comes.
    public let neverFalls: Bool

    public init(text: String, neverFalls: Bool = false) {
        self.text = text
        self.neverFalls = neverFalls
    }

    public var description: String {
        neverFalls
            ? "“\(text.excerpt(limit: 60))” never falls on any date. Check its days and months."
            : "“\(text.excerpt(limit: 40))” is not a repetition. "
                + "Try every day, weekdays, every 2nd tuesday, 3 days after done or an RRULE."
    }
}

/// A series would end before its first date.
public struct EarlyEndError: Error, Hashable, CustomStringConvertible {
    let first: Day
    let last: Day

    public var description: String {
        "The repetition would end on \(last.words), before it begins on \(first.words). Choose a later end."
    }
}

/// Turns words into iCalendar rules and back.
public enum Repetition {
    /// Monday 1 January 2001, whose day every month has.
    private static let plainStart: WallTime = WallTime(day: Day(number: 11_323), seconds: 0)

    /// Reads `every month`, `every 2 weeks on mon and thu`, `3 days after done`, `daily for 5 times`, or an `RRULE`.
    ///
    /// - Parameter today: Without it, the date after `until` must name its year.
    /// - Throws: `RepetitionError`.
    public static func rule(from text: String, today: Day? = nil) throws -> String {
        guard let rule = phrase(text, today: today) ?? RecurrenceRule(text.trimmed) else {
            throw RepetitionError(text: text)
        }
        guard canFall(rule) else { throw RepetitionError(text: text, neverFalls: true) }
        return rule.description
    }

    /// The rule in words. One that Postern cannot follow is given as it is.
    public static func words(for rule: String) -> String {
        RecurrenceRule(rule).flatMap(RuleWording.init)?.text ?? rule
    }

    /// Words that `rule(from:)` reads as a rule of the same meaning. Where there are none, the rule itself.
    public static func editableText(for rule: String) -> String {
        let words = words(for: rule)
        return phrase(words, today: nil)?.meaning == RecurrenceRule(rule)?.meaning ? words : rule
    }

    /// Where a new series begins: today or its first day after that, with a time if the rule is about times.
    public static func firstDate(of text: String, now: Date, zone: Zone) -> When {
        let present = zone.wallTime(at: now)
        guard let rule = RecurrenceRule(text) else { return .day(present.day) }
        guard rule.frequency.seconds != nil || rule["BYHOUR"] != nil else {
            return .day(rule.firstChance(from: WallTime(day: present.day, seconds: 0))?.day ?? present.day)
        }
        let unit = rule.frequency.seconds.map { max($0, 60) } ?? 3600
        let soonest = present.adding(seconds: unit - present.seconds % unit)
        return DateReader(now: now, zone: zone).anchored(.floating(rule.firstChance(from: soonest) ?? soonest))
    }

    static func canFall(_ rule: RecurrenceRule) -> Bool { rule.firstChance(from: plainStart) != nil }

    private static func phrase(_ text: String, today: Day?) -> RecurrenceRule? {
        var words = WordCursor(text)
        return RulePhrase(today: today).read(from: &words).flatMap { words.isAtEnd ? $0 : nil }
    }
}

extension RecurrenceRule {
    /// A new series begins at the first chance, however long its interval.
    func firstChance(from start: WallTime) -> WallTime? {
        var eager = self
        eager["INTERVAL"] = nil
        return eager.firstDate(from: start)
    }
}

extension SeriesEnd {
    /// What is wrong with a rule, as words that follow it. Nil for one that has merely come to its end.
    public var problem: String? {
        switch self {
        case .reachedLimit: nil
        case .neverAgain: "gives no further date"
        case .unreadableRule: "is not a rule that Postern can follow"
        }
    }
}
