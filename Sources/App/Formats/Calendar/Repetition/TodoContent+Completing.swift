import FoundationEssentials
import PosternModel

extension TodoContent {
    /// The to-do once it is ticked. One that repeats moves to its next date and stays open, until its rule ends.
    ///
    /// - Parameter zone: The person's own. A moment follows the clock of the zone that it names, or else UTC.
    public func completing(at now: Date, zone: Zone) -> TodoContent {
        if isCompleted { return self }
        if let next = advanced(today: zone.wallTime(at: now).day, zone: zone) { return next }
        var done = self
        done.isCompleted = true
        done.completedAt = now
        return done
    }

    private func advanced(today: Day, zone: Zone) -> TodoContent? {
        guard var rule = recurrence.flatMap(RecurrenceRule.init) else { return nil }
        let dates = [due, start].compactMap { $0.map { SeriesDate($0, home: zone) } }
        // Some programs mean a rule for the due date and some for the start. It is for the one that it matches.
        let anchor =
            dates.first { rule.firstDate(from: $0.wall) == $0.wall } ?? dates.first
            ?? SeriesDate(.day(today), home: zone)
        guard let next = rule.advance(from: anchor) else { return nil }
        let step = next.date().timeIntervalSince(anchor.wall.date())
        let days = Double((next.day.number - anchor.wall.day.number) * Day.seconds)
        func moved(_ when: When) -> When {
            let date = SeriesDate(when, home: zone)
            return date.moved(to: WallTime(date.wall.date() + (when.isAllDay ? days : step)))
        }
        var result = self
        result.start = start.map(moved)
        result.due = dates.isEmpty ? .day(next.day) : due.map(moved)
        result.recurrence = rule.description
        return result
    }
}

/// A to-do keeps only its current date, so the rule must remember whatever that date cannot show.
extension RecurrenceRule {
    fileprivate mutating func advance(from current: SeriesDate) -> WallTime? {
        if let count = self["COUNT"].flatMap({ Int($0) }) {
            guard count > 1 else { return nil }
            self["COUNT"] = String(count - 1)
        }
        keepDayOfMonth(of: current.wall.day)
        let next = firstDate(from: current.wall) {
            current.when.isAllDay ? $0.day > current.wall.day : $0.date() > current.wall.date()
        }
        guard let next, !hasEnded(by: next, in: current.zone) else { return nil }
        keepTimeOfDay(of: next, after: current)
        return next
    }

    private func hasEnded(by next: WallTime, in zone: Zone) -> Bool {
        guard let until = self["UNTIL"].flatMap(When.init(calendarValue:)) else { return false }
        return until.isAllDay ? next.day > until.day(in: zone) : zone.date(at: next) > until.date(in: zone)
    }

    /// iCalendar would skip a month that lacks the day. The rent is due in February all the same.
    private mutating func keepDayOfMonth(of day: Day) {
        let isYearly = self["FREQ"] == "YEARLY"
        guard isYearly || self["FREQ"] == "MONTHLY", !namesDays,
            day.adding(months: interval * (isYearly ? 12 : 1))?.day != day.day
        else { return }
        if isYearly { self["BYMONTH"] = String(day.month) }
        fall(onMonthDay: isYearly ? 31 : day.day)
    }

    /// A time that summer time skips shows an hour later, for that one day.
    private mutating func keepTimeOfDay(of next: WallTime, after current: SeriesDate) {
        guard case .moment = current.when, self["FREQ"].map(Repetition.frequencies.values.contains) == true else {
            return
        }
        let hour = String(next.seconds / 3600)
        let minute = String(next.seconds / 60 % 60)
        if current.zone.wallTime(at: current.zone.date(at: next)) != next {
            self["BYHOUR"] = self["BYHOUR"] ?? hour
            self["BYMINUTE"] = self["BYMINUTE"] ?? minute
        } else if next.seconds != current.wall.seconds, self["BYHOUR"] == hour, self["BYMINUTE"] == minute {
            self["BYHOUR"] = nil
            self["BYMINUTE"] = nil
        }
    }
}
