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

    /// A step of a repeating to-do, open again and with its dates moved on by as many days as its parent's.
    public func renewed(asParentMoves old: TodoContent, to new: TodoContent, in zone: Zone) -> TodoContent {
        guard let from = (old.postponedFrom ?? old.seriesDate)?.day(in: zone), let to = new.seriesDate?.day(in: zone)
        else { return reopened }
        return reopened.moved(from: WallTime(day: from, seconds: 0), to: WallTime(day: to, seconds: 0), in: zone)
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
