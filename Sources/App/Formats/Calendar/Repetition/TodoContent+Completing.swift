import FoundationEssentials
import PosternModel
import PosternText

extension TodoContent {
    /// The to-do once it is ticked. One that repeats moves to its next date and stays open, until its rule ends.
    ///
    /// - Parameter zone: The person's own.
    public func completing(at now: Date, zone: Zone) -> TodoContent {
        isCompleted ? self : (try? Series(self, now: now, zone: zone)?.next(after: .tick)) ?? finished(at: now)
    }

    /// The to-do done for good, whatever its rule.
    public func finished(at now: Date) -> TodoContent {
        var done = self
        done.isCompleted = true
        done.completedAt = now
        return done
    }

    public var reopened: TodoContent {
        var todo = self
        todo.isCompleted = false
        todo.completedAt = nil
        return todo
    }

    /// The series back on the date of this tick. A rule or reminders that have been edited since stay as they are now.
    public func takingBack(_ tick: TodoContent, now: Date, zone: Zone) -> TodoContent {
        let ticked = tick.reopened.completing(at: tick.completedAt ?? now, zone: zone)
        let present = (postponedFrom ?? seriesDate)?.date(in: zone) ?? now
        let skipped = try? Series(ticked, now: present, zone: zone)?.next(after: .catchUp)
        let redated = ticked.taking([.start, .due], from: self).following(editOf: ticked, in: zone)
        // A field counts as edited only if no tick, skip or change of date explains its value.
        var edited: Set<FieldName> = [.recurrence, .reminders]
        for replay in [ticked, skipped ?? ticked, redated] { edited.formIntersection(replay.differences(from: self)) }
        let restored: Set<FieldName> = [.start, .due, .postponedFrom, .excludedDates, .recurrence, .reminders]
        return taking(restored.subtracting(edited), from: tick)
    }

    /// A step of a repeating to-do, open again and with its dates moved on by as many days as its parent's.
    public func renewed(asParentMoves old: TodoContent, to new: TodoContent, in zone: Zone) -> TodoContent {
        guard let from = (old.postponedFrom ?? old.seriesDate)?.day(in: zone), let to = new.seriesDate?.day(in: zone)
        else { return reopened }
        return reopened.moved(from: WallTime(day: from, seconds: 0), to: WallTime(day: to, seconds: 0), in: zone)
    }

    /// Why a rule that has just been typed cannot be saved, if its last day is before the to-do's own date.
    public var earlyEnd: EarlyEndError? {
        guard let until = recurrence.flatMap(RecurrenceRule.init)?.until, let date = start ?? postponedFrom ?? due
        else { return nil }
        let first = SeriesDate(date, home: .utc)
        let last = until.day(in: first.zone)
        return last < first.wall.day ? EarlyEndError(first: first.wall.day, last: last) : nil
    }

    /// What is wrong with the rule of an open to-do, as words that follow the rule; nil if nothing is.
    public var ruleProblem: String? {
        guard !isCompleted, recurrence != nil else { return nil }
        return Series(self, now: seriesDate?.date(in: .utc) ?? Date(timeIntervalSince1970: 0), zone: .utc)?.fault?
            .problem
    }

    /// The same as a sentence, for a to-do that has come from elsewhere.
    public var ruleWarning: String? {
        guard let problem = ruleProblem, let rule = recurrence else { return nil }
        return "“\(title.excerpt(limit: 40))” will not repeat: \(rule.excerpt(limit: 60)) \(problem). Edit its rule."
    }
}
