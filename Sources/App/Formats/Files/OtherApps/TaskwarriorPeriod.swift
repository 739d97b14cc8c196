import PosternCalendar
import PosternModel

extension RecurrenceRule {
    private static let taskwarriorUnits: [(names: [String], frequency: Frequency, length: Int)] = [
        (["s", "sec", "secs", "second", "seconds"], .secondly, 1),
        (["min", "mins", "minute", "minutes"], .minutely, 1),
        (["h", "hr", "hrs", "hour", "hours", "hourly"], .hourly, 1),
        (["d", "day", "days", "daily"], .daily, 1),
        (["w", "wk", "wks", "week", "weeks", "weekly", "sennight"], .weekly, 1),
        (["biweekly", "fortnight"], .weekly, 2),
        (["m", "mo", "mos", "mth", "mths", "mnths", "month", "months", "monthly"], .monthly, 1),
        (["bimonthly"], .monthly, 2),
        (["q", "qtr", "qtrs", "qrtrs", "quarter", "quarters", "quarterly"], .monthly, 3),
        (["semiannual"], .monthly, 6),
        (["y", "yr", "yrs", "year", "years", "yearly", "annual"], .yearly, 1),
        (["biannual", "biyearly"], .yearly, 2),
    ]

    /// Reads a value of `recur`: `weekly`, `weekdays`, `3d`, `2 months` or `P1M`.
    init?(taskwarriorPeriod text: String) {
        if text == "weekdays" {
            self.init("FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR")
            return
        }
        let units: [(Frequency, Int)] = [(.daily, Day.seconds), (.hourly, 3600), (.minutely, 60), (.secondly, 1)]
        if let seconds = Int(calendarDuration: text), 1...1_000_000_000 ~= seconds,
            let (frequency, length) = units.first(where: { seconds.isMultiple(of: $0.1) })
        {
            self.init(frequency, interval: seconds / length)
            return
        }
        let plain = text.trimmingPrefix("P").lowercased()
        let digits = plain.prefix(while: \.isNumber)
        let name = plain[digits.endIndex...].trimmed
        guard let count = digits.isEmpty ? 1 : Int(digits: digits, count: 1...6), count > 0,
            let unit = Self.taskwarriorUnits.first(where: { $0.names.contains(name) })
        else { return nil }
        self.init(unit.frequency, interval: count * unit.length)
    }
}
