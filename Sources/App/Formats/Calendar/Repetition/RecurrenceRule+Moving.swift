import PosternModel

extension RecurrenceRule {
    /// The rule of a series that is moved from one of its own dates to another date.
    ///
    /// A rule that names one day or one time takes the new one. A rule that names several keeps them.
    func moved(from old: WallTime, to new: WallTime) -> RecurrenceRule {
        guard frequency.seconds == nil else { return self }
        var rule = self
        if new.seconds != old.seconds, namesOne("BYHOUR"), namesOne("BYMINUTE") {
            rule["BYHOUR"] = nil
            rule["BYMINUTE"] = nil
        }
        guard falls(on: old.day), !falls(on: new.day) else { return rule }
        if frequency == .weekly, namesOne("BYDAY") { return rule.on([new.day.weekday]) }
        guard namesOneDayOfMonth else { return rule }
        if frequency == .monthly, self["BYMONTH"] != nil {
            rule.fall(onMonthDay: new.day.day)
        } else if frequency == .monthly || (frequency == .yearly && namesOne("BYMONTH")) {
            for name in ["BYMONTH", "BYMONTHDAY", "BYSETPOS"] { rule[name] = nil }
        }
        return rule
    }

    private var namesOneDayOfMonth: Bool {
        self["BYDAY"] == nil && (namesOne("BYMONTHDAY") || (self["BYMONTHDAY"] != nil && namesOne("BYSETPOS")))
    }

    private func namesOne(_ name: String) -> Bool { self[name]?.contains(",") == false }

    private func falls(on day: Day) -> Bool { firstDate(from: WallTime(day: day, seconds: 0))?.day == day }
}
