import PosternModel

/// The days that a rule's `BYMONTH`, `BYWEEKNO`, `BYYEARDAY`, `BYMONTHDAY` and `BYDAY` let through.
struct DayFilter {
    private var pattern: RulePattern
    /// The days that pass, counted from the first of the month, for each kind of month that has been looked at.
    private var known: [MonthKind: [Int]] = [:]

    /// Months are alike if they have the same place in years that are laid out alike.
    private struct MonthKind: Hashable {
        let number: Int
        let firstWeekday: Int
        /// Of the four years around it, the one with a leap day. The numbers of weeks depend on the neighbours.
        let leapYear: Int?
    }

    /// What the rule leaves open is taken from `start`.
    init(_ pattern: RulePattern, start: Day) {
        self.pattern = pattern
        guard pattern.weekdays.isEmpty, pattern.monthDays.isEmpty, pattern.yearDays.isEmpty else { return }
        if pattern.frequency == .weekly || (pattern.frequency == .yearly && !pattern.weeks.isEmpty) {
            self.pattern.weekdays = [RulePattern.Weekday(day: start.weekday)]
        } else if pattern.frequency == .monthly || pattern.frequency == .yearly {
            self.pattern.monthDays = [start.day]
            if pattern.frequency == .yearly, pattern.months.isEmpty { self.pattern.months = [start.month] }
        }
    }

    /// The numbers of the month's days that pass, in order.
    mutating func days(of month: CalendarMonth) -> [Int] {
        guard pattern.months.isEmpty || pattern.months.contains(month.number) else { return [] }
        let first = month.days.lowerBound
        let leapYear = (-1...1).first {
            CalendarMonth.firstDay(ofYear: month.year + $0 + 1) - CalendarMonth.firstDay(ofYear: month.year + $0) == 366
        }
        let kind = MonthKind(number: month.number, firstWeekday: first.modulo(7), leapYear: leapYear)
        let offsets = known[kind] ?? month.days.filter { passes($0, of: month) }.map { $0 - first }
        known[kind] = offsets
        return offsets.map { $0 + first }
    }

    private func passes(_ day: Int, of month: CalendarMonth) -> Bool {
        let isClamped =
            pattern.clampsToMonth && day == month.days.last && pattern.monthDays.contains { $0 > month.days.count }
        return (isClamped || Self.has(pattern.monthDays, day, in: month.days))
            && Self.has(pattern.yearDays, day, in: month.daysOfYear)
            && passesWeekdays(day, of: month) && passesWeeks(day, of: month.year)
    }

    /// Whether `places` is empty or names the element, from either end of the range.
    private static func has(_ places: Set<Int>, _ element: Int, in range: Range<Int>) -> Bool {
        places.isEmpty || places.contains(element - range.lowerBound + 1) || places.contains(element - range.upperBound)
    }

    private func passesWeekdays(_ day: Int, of month: CalendarMonth) -> Bool {
        let countsInYear = pattern.frequency == .yearly && pattern.months.isEmpty
        let hasOrdinals = pattern.frequency == .yearly || pattern.frequency == .monthly
        let range = countsInYear ? month.daysOfYear : month.days
        let ordinals = [0, (day - range.lowerBound) / 7 + 1, (day - range.upperBound + 1) / 7 - 1]
        return pattern.weekdays.isEmpty
            || pattern.weekdays.contains {
                $0.day == (day + 3).modulo(7) && (!hasOrdinals || ordinals.contains($0.ordinal))
            }
    }

    /// A week belongs to the year that has at least four of its days.
    private func passesWeeks(_ day: Int, of year: Int) -> Bool {
        guard !pattern.weeks.isEmpty else { return true }
        let week = pattern.week(of: day)
        let firstWeeks = (year - 1...year + 2).map { pattern.week(of: CalendarMonth.firstDay(ofYear: $0) + 3) }
        return zip(firstWeeks, firstWeeks.dropFirst()).contains { first, next in
            first..<next ~= week && Self.has(pattern.weeks, week, in: first..<next)
        }
    }
}

extension RulePattern {
    /// A running number for the week of a day, with weeks that begin on `weekStart`.
    func week(of day: Int) -> Int { (day + 3 - weekStart).flooring(by: 7) }
}
