import FoundationEssentials
import PosternModel

/// Why a repeating to-do has no next date.
public enum SeriesEnd: Error, Hashable, Sendable {
    /// Its `COUNT` or `UNTIL` has been reached.
    case reachedLimit
    /// Its rule asks for a date that never comes, such as 30 February.
    case neverAgain
    /// Its rule is malformed, or is for another calendar.
    case unreadableRule
}

/// Steps along the dates of a rule, on one clock, keeping count and passing over those that are excluded.
struct SeriesWalk {
    /// How many dates are counted off one by one. A series that is further behind jumps the rest.
    private static let stepLimit: Int = 2000

    /// The rule as it must be from `current` on.
    private(set) var rule: RecurrenceRule
    private(set) var current: WallTime

    private let origin: SeriesDate
    private let expansion: Expansion
    private let clamped: RecurrenceRule
    private var steps: Int = 0

    init(_ rule: RecurrenceRule, from origin: SeriesDate) throws(SeriesEnd) {
        clamped = rule.keepingDayOfMonth(of: origin.wall.day)
        guard let expansion = Expansion(clamped, from: origin.wall) else { throw .neverAgain }
        self.rule = rule
        self.origin = origin
        self.expansion = expansion
        current = origin.wall
    }

    /// Moves on by one date at least.
    ///
    /// - Parameter exclusion: For a date that is excluded, the first time after it that may not be.
    mutating func advance(notBefore earliest: WallTime?, exclusion: (WallTime) -> WallTime?) throws(SeriesEnd) {
        var floor = earliest ?? current
        while true {
            try step(jumpingTo: rule.count == nil || steps > Self.stepLimit ? floor : current)
            if current < floor { continue }
            guard let beyond = exclusion(current) else { break }
            floor = beyond
        }
        rememberDayOfMonth()
        rememberTimeOfDay()
    }

    private mutating func step(jumpingTo floor: WallTime) throws(SeriesEnd) {
        if let count = rule.count {
            guard count > 1 else { throw .reachedLimit }
            rule["COUNT"] = String(count - 1)
        }
        let earliest = max(origin.first(after: current), floor)
        guard let next = expansion.firstDate(notBefore: earliest) else { throw .neverAgain }
        guard !isBeyondLimit(next) else { throw .reachedLimit }
        current = origin.when.isAllDay ? WallTime(day: next.day, seconds: 0) : next
        steps += 1
    }

    private func isBeyondLimit(_ next: WallTime) -> Bool {
        guard let until = rule.until else { return false }
        if until.isAllDay || origin.when.isAllDay { return next.day > until.day(in: origin.zone) }
        return origin.zone.date(at: next) > until.date(in: origin.zone)
    }

    // A to-do keeps only its current date, so the rule must remember whatever that date cannot show.

    private mutating func rememberDayOfMonth() {
        guard current.day.day != origin.wall.day.day, !rule.countsFromCompletion else { return }
        for name in ["BYMONTH", "BYMONTHDAY", "BYSETPOS"] { rule[name] = clamped[name] }
    }

    /// A time that summer time skips shows an hour later, for that one day.
    private mutating func rememberTimeOfDay() {
        guard case .moment = origin.when, rule.frequency.seconds == nil else { return }
        let hour = String(current.seconds / 3600)
        let minute = String(current.seconds / 60 % 60)
        if origin.zone.wallTime(at: origin.zone.date(at: current)) != current {
            rule["BYHOUR"] = rule["BYHOUR"] ?? hour
            rule["BYMINUTE"] = rule["BYMINUTE"] ?? minute
        } else if current.seconds != origin.wall.seconds, rule["BYHOUR"] == hour, rule["BYMINUTE"] == minute {
            rule["BYHOUR"] = nil
            rule["BYMINUTE"] = nil
        }
    }
}

extension RecurrenceRule {
    /// iCalendar would skip a month that lacks the day. The rent is due in February all the same.
    fileprivate func keepingDayOfMonth(of day: Day) -> RecurrenceRule {
        guard !namesDays, day.day > 28, self["BYSETPOS"] == nil else { return self }
        var rule = self
        if frequency == .monthly {
            rule.fall(onMonthDay: day.day)
        } else if frequency == .yearly, day.month == 2 {
            rule["BYMONTH"] = "2"
            rule.fall(onMonthDay: 31)
        }
        return rule
    }
}
