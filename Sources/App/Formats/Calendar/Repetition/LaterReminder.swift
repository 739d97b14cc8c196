import FoundationEssentials
import PosternModel

/// A reminder for a later date of a series than the one that its to-do is on.
public struct LaterReminder: Sendable {
    /// More than a rule that names every minute of the day can need.
    private static let mostSteps: Int = 2000
    /// More than summer time moves a reminder against its date, in seconds.
    private static let slack: Double = 2 * 3600

    public let reminder: Reminder
    /// The to-do on that date.
    public let todo: TodoContent
    public let moment: Date

    /// The first that rings after `date`. A reminder at a moment has none, nor has a rule that counts from the tick.
    public static func first(of todo: TodoContent, after date: Date, zone: Zone) -> LaterReminder? {
        guard !todo.isCompleted, let rule = todo.recurrence.flatMap(RecurrenceRule.init), !rule.countsFromCompletion
        else { return nil }
        let slack = rule.frequency.seconds == nil ? slack : 0
        let firsts = todo.reminders.compactMap { first($0, of: todo, after: date, slack: slack, zone: zone) }
        return firsts.min { $0.moment < $1.moment }
    }

    private static func first(_ reminder: Reminder, of todo: TodoContent, after date: Date, slack: Double, zone: Zone)
        -> LaterReminder?
    {
        if case .at = reminder { return nil }
        let own = todo.unpostponed(in: zone)
        guard let ownDate = own.seriesDate, let ownMoment = reminder.moment(for: own, in: zone) else { return nil }
        let earliest = date - ownMoment.timeIntervalSince(ownDate.date(in: zone)) - slack
        var later = todo
        for _ in 0..<mostSteps {
            guard let next = try? Series(later, now: earliest, zone: zone)?.next(after: .catchUp),
                let moment = reminder.moment(for: next, in: zone)
            else { return nil }
            if moment > date { return LaterReminder(reminder: reminder, todo: next, moment: moment) }
            later = next
        }
        return nil
    }
}
