import PosternModel

/// A day as someone wrote it, before it is looked up on the calendar.
enum DayPhrase {
    /// Nil for one that the calendar lacks.
    case exact(Day?)
    /// Numbers that can be read in two orders. A reading that the calendar lacks is nil.
    case numbers(dayFirst: Day?, monthFirst: Day?)
    case yearless(month: Int, day: Int)
    /// The next day to have this number.
    case ofMonth(Int)
    case endOfMonth
    case weekday(Int, isInNextWeek: Bool)
    case later(days: Int = 0, months: Int = 0)

    private static let namedDays: [String: Int] = ["yesterday": -1, "today": 0, "tomorrow": 1, "tmrw": 1]
    private static let steps: [String: (days: Int, months: Int)] = [
        "day": (1, 0), "week": (7, 0), "fortnight": (14, 0), "month": (0, 1), "year": (0, 12),
    ]

    static func read(from words: inout WordCursor) -> DayPhrase? {
        words.attempt(calendarDate) ?? words.attempt(relativeDay) ?? words.attempt(dayOfMonth)
    }

    /// The first day of a month that is named alone: `March`, `March 2028`.
    static func startOfMonth(_ words: inout WordCursor) -> DayPhrase? {
        words.take(Day.month(named:)).map { date(month: $0, day: 1, yearFrom: &words) }
    }

    /// `the 3rd`, `the end of the month`, `eom`.
    private static func dayOfMonth(_ words: inout WordCursor) -> DayPhrase? {
        if words.skip("eom") { return .endOfMonth }
        if words.skip("the"), let day = words.take({ $0.last?.isLetter == true ? Day.dayOfMonth(named: $0) : nil }) {
            return .ofMonth(day)
        }
        guard words.skip("end"), words.skip("of") else { return nil }
        words.skip("the", "this")
        return words.skip("month") ? .endOfMonth : nil
    }

    private static func relativeDay(_ words: inout WordCursor) -> DayPhrase? {
        if let days = words.take({ namedDays[$0] }) { return .later(days: days) }
        if words.skip("in") {
            guard let count = words.count(), let step = words.unit(among: steps) else { return nil }
            return .later(days: step.days * count, months: step.months * count)
        }
        let isNext = words.skip("next")
        if isNext, let step = words.take({ steps[$0] }) { return .later(days: step.days, months: step.months) }
        if !isNext { words.skip("this") }
        return words.take(Day.weekday(named:)).map { .weekday($0, isInNextWeek: isNext) }
    }

    private static func calendarDate(_ words: inout WordCursor) -> DayPhrase? {
        _ = words.take(Day.weekday(named:))
        if let date = words.take(joinedDate) { return date }
        words.skip("the")
        var day = words.take { Day.dayOfMonth(named: $0.hasSuffix(".") ? String($0.dropLast()) : $0) }
        if day != nil { words.skip("of") }
        guard let month = words.take(Day.month(named:)) else { return nil }
        day = day ?? words.take(Day.dayOfMonth(named:))
        return day.map { date(month: month, day: $0, yearFrom: &words) }
    }

    private static func date(month: Int, day: Int, yearFrom words: inout WordCursor) -> DayPhrase {
        let year = words.take { Int(digits: $0, count: 4...4).flatMap { $0 >= 1900 ? $0 : nil } }
        return year.map { .exact(Day(year: $0, month: month, day: day)) } ?? .yearless(month: month, day: day)
    }

    /// `2027-03-01`, `2027/3/1`, `1-Mar-27`, `1.3.2027`, `03/04/2027`.
    private static func joinedDate(_ word: String) -> DayPhrase? {
        guard word.utf8.count <= 20, let separator = word.first(where: "-/.".contains) else { return nil }
        let parts = word.split(separator: separator, omittingEmptySubsequences: false)
        guard parts.count == 3 else { return nil }
        let small = parts.map { Int(digits: $0, count: 1...2) }
        if let year = Int(digits: parts[0], count: 4...4), let month = small[1], let day = small[2] {
            return .exact(Day(year: year, month: month, day: day))
        }
        let shortYear = Int(digits: parts[2], count: 2...2).map { $0 + ($0 < 70 ? 2000 : 1900) }
        guard let first = small[0], let year = Int(digits: parts[2], count: 4...4) ?? shortYear else { return nil }
        if let month = Day.month(named: String(parts[1])) { return .exact(Day(year: year, month: month, day: first)) }
        // With a short year, only slashes tell a date from a version or a part number.
        guard let second = small[1], shortYear == nil || separator == "/" else { return nil }
        let dayFirst = Day(year: year, month: second, day: first)
        if separator == "." { return .exact(dayFirst) }
        return .numbers(dayFirst: dayFirst, monthFirst: Day(year: year, month: first, day: second))
    }

    /// - Parameter today: Nil in a file, where `tomorrow` means nothing.
    func day(today: Day?, order: DateOrder?) throws(DateError.Cause) -> Day {
        let day: Day?
        switch (self, today) {
        case (.exact(let exact), _):
            day = exact
        case (.numbers(let dayFirst, let monthFirst), _):
            if order == nil, let dayFirst, let monthFirst, dayFirst != monthFirst {
                throw .ambiguous(dayFirst: dayFirst, monthFirst: monthFirst)
            }
            day = order == nil ? dayFirst ?? monthFirst : order == .dayFirst ? dayFirst : monthFirst
        case (_, nil):
            throw .unknown
        case (.yearless(let month, let number), let today?):
            day = (0...8).compactMap { Day(year: today.year + $0, month: month, day: number) }.first { $0 >= today }
        case (.ofMonth(let number), let today?):
            let months = (0...2).compactMap { today.adding(months: $0) }
            day = months.compactMap { Day(year: $0.year, month: $0.month, day: number) }.first { $0 >= today }
        case (.endOfMonth, let today?):
            day = Day(number: CalendarMonth(containing: today).days.upperBound - 1)
        case (.weekday(let weekday, let isInNextWeek), let today?):
            let ahead = weekday - today.weekday
            day = today.adding(days: isInNextWeek || ahead <= 0 ? ahead + 7 : ahead)
        case (.later(let days, let months), let today?):
            day = today.adding(days: days).adding(months: months)
        }
        guard let day else { throw .notOnCalendar }
        return day
    }
}
