import PosternModel

/// The dates that a rule gives from a first date on, as RFC 5545 defines them. `COUNT` and `UNTIL` play no part.
///
/// A search goes by months and days, never by a short period's steps, and gives up once the calendar has come full
/// circle after 400 years. So it takes milliseconds at worst.
final class Expansion {
    private static let monthsSearched: Int = 402 * 12
    /// January of the year 10,000, which no file can name.
    private static let endOfCalendar: Int = 10_000 * 12

    private let pattern: RulePattern
    private let start: WallTime
    private let countsWorkingDays: Bool
    private var filter: DayFilter
    private var times: TimesOfDay

    init?(_ rule: RecurrenceRule, from start: WallTime) {
        guard let pattern = RulePattern(rule), 1...9999 ~= start.day.year else { return nil }
        self.pattern = pattern
        self.start = start
        countsWorkingDays = rule.countsWorkingDays
        filter = DayFilter(pattern, start: start.day)
        times = TimesOfDay(pattern, start: start)
    }

    /// Nil if the rule never gives another.
    func firstDate(notBefore earliest: WallTime) -> WallTime? {
        let earliest = max(earliest, start)
        // A week or a year that began earlier is needed whole, for `BYSETPOS` to count in.
        let reach = pattern.frequency == .yearly ? earliest.day.month - 1 : pattern.frequency == .weekly ? 1 : 0
        var month = CalendarMonth(index: CalendarMonth(containing: earliest.day).index - reach)
        let end = min(month.index + Self.monthsSearched, Self.endOfCalendar)
        let firstPeriod = period(of: start.day.number, in: CalendarMonth(containing: start.day))
        var open: (period: Int, days: [Int]) = (firstPeriod, [])
        while month.index < end {
            for day in filter.days(of: month) {
                let period = period(of: day, in: month)
                guard counts(day, periodsOn: period - firstPeriod) else { continue }
                if period != open.period {
                    if let date = firstDate(among: open.days, notBefore: earliest) { return date }
                    open = (period, [])
                }
                open.days.append(day)
            }
            // Only a week or a year goes on in the next month.
            if period(of: month.days.upperBound, in: month.next) != open.period {
                if let date = firstDate(among: open.days, notBefore: earliest) { return date }
                open.days = []
            }
            month = month.next
        }
        return nil
    }

    /// A running number for the period in which a day lies.
    private func period(of day: Int, in month: CalendarMonth) -> Int {
        switch pattern.frequency {
        case .yearly: month.year
        case .monthly: month.index
        case .weekly: pattern.week(of: day)
        case .daily where countsWorkingDays: (day + 3).flooring(by: 7) * 5 + min((day + 3).modulo(7), 4)
        case .daily, .hourly, .minutely, .secondly: day
        }
    }

    private func counts(_ day: Int, periodsOn distance: Int) -> Bool {
        if countsWorkingDays, (day + 3).modulo(7) > 4 { return false }
        return pattern.frequency.seconds != nil || distance % pattern.interval == 0
    }

    /// - Parameter days: Those of one period that the rule lets through.
    private func firstDate(among days: [Int], notBefore earliest: WallTime) -> WallTime? {
        guard let last = days.last, last >= earliest.day.number else { return nil }
        if pattern.frequency.seconds == nil, !pattern.positions.isEmpty {
            let offsets = times.offsets
            return pattern.chosen(among: days.count * offsets.count).lazy
                .map { WallTime(day: Day(number: days[$0 / offsets.count]), seconds: offsets[$0 % offsets.count]) }
                .first { $0 >= earliest }
        }
        for day in days where day >= earliest.day.number {
            if let time = times.first(on: day, notBefore: day == earliest.day.number ? earliest.seconds : 0) {
                return WallTime(day: Day(number: day), seconds: time)
            }
        }
        return nil
    }
}
