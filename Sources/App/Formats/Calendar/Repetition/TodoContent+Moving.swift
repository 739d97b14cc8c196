import FoundationEssentials
import PosternModel

/// Moving a to-do's dates, with all that hangs on them.
extension TodoContent {
    /// The date by which it repeats and is postponed: the due date, or the start if it has only that.
    public var seriesDate: When? { due ?? start }

    /// The to-do with this one date moved. A series stays on its own dates, and a day keeps the time that it had.
    public func postponed(to date: When?, in zone: Zone) -> TodoContent {
        var result = self
        guard let date else {
            result.due = nil
            result.postponedFrom = nil
            return result
        }
        guard recurrence != nil, let shown = seriesDate else {
            result.due = date.keepingTime(of: due, in: zone)
            return result.withRemindersFollowing(self, in: zone)
        }
        let own = postponedFrom ?? shown
        result.setSeriesDate(date.keepingTime(of: shown, in: zone))
        result.postponedFrom = result.seriesDate?.date(in: zone) == own.date(in: zone) ? nil : own
        if result.postponedFrom == nil, date.isAllDay == own.isAllDay { result.setSeriesDate(own) }
        return result.withRemindersFollowing(self, in: zone)
    }

    /// An edit with what follows from it: a new date moves the series and the reminders that were left alone.
    public func following(editOf old: TodoContent, in zone: Zone) -> TodoContent {
        var result = reminders == old.reminders ? withRemindersFollowing(old, in: zone) : self
        let hasMoved = seriesDate != old.seriesDate && postponedFrom == old.postponedFrom
        if hasMoved { result.moveRule(editedFrom: old, in: zone) }
        if hasMoved || recurrence == nil { result.postponedFrom = nil }
        if recurrence == nil { result.excludedDates = [] }
        return result
    }

    /// The to-do back on the date that its series gave it.
    func unpostponed(in zone: Zone) -> TodoContent {
        guard let postponedFrom else { return self }
        var result = self
        result.setSeriesDate(postponedFrom)
        result.postponedFrom = nil
        return result.withRemindersFollowing(self, in: zone)
    }

    /// The to-do with each of its dates moved by as much on the clock as lies between these two.
    func moved(from old: WallTime, to new: WallTime, in zone: Zone) -> TodoContent {
        func moved(_ when: When) -> When {
            let date = SeriesDate(when, home: zone)
            let days = (new.day.number - old.day.number) * Day.seconds
            return date.moved(to: date.wall.adding(seconds: when.isAllDay ? days : new.seconds(since: old)))
        }
        var result = self
        result.start = start.map(moved)
        result.due = due.map(moved)
        return result.withRemindersFollowing(self, in: zone)
    }

    mutating func setSeriesDate(_ date: When) {
        if due == nil, start != nil { start = date } else { due = date }
    }

    /// A rule that was edited together with the date is left as it was typed.
    private mutating func moveRule(editedFrom old: TodoContent, in zone: Zone) {
        guard let rule = recurrence.flatMap(RecurrenceRule.init),
            rule.meaning == old.recurrence.flatMap(RecurrenceRule.init)?.meaning,
            let from = old.postponedFrom ?? old.seriesDate, let to = seriesDate
        else { return }
        let moved = rule.moved(from: SeriesDate(from, home: zone).wall, to: SeriesDate(to, home: zone).wall)
        if moved.meaning != rule.meaning { recurrence = moved.description }
    }

    /// A reminder at a moment keeps its distance from the date. From a whole day, it keeps its time of day.
    private func withRemindersFollowing(_ old: TodoContent, in zone: Zone) -> TodoContent {
        guard !reminders.isEmpty, (due == nil) == (old.due == nil), let from = old.seriesDate, let to = seriesDate,
            from != to
        else { return self }
        var result = self
        result.reminders = reminders.map { reminder in
            guard case .at(let date) = reminder else { return reminder }
            guard from.isAllDay || to.isAllDay else {
                return .at(date + to.date(in: zone).timeIntervalSince(from.date(in: zone)))
            }
            let days = to.day(in: zone).number - from.day(in: zone).number
            return .at(zone.date(at: zone.wallTime(at: date).adding(seconds: days * Day.seconds)))
        }
        return result
    }
}

extension When {
    /// A whole day takes the time that `old` has on the person's clock.
    fileprivate func keepingTime(of old: When?, in zone: Zone) -> When {
        guard case .day(let day) = self, let old, !old.isAllDay else { return self }
        if case .floating(let wall) = old { return .floating(WallTime(day: day, seconds: wall.seconds)) }
        guard case .moment(let date, let name) = old else { return self }
        return .moment(zone.date(at: WallTime(day: day, seconds: zone.wallTime(at: date).seconds)), zone: name)
    }
}
