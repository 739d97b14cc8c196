import FoundationEssentials
import PosternModel

/// A repeating to-do, and the dates to which it can move on.
public struct Series {
    /// How a to-do leaves its present date.
    public enum Step: Sendable {
        case tick
        case skip
        /// Skips every date before today.
        case catchUp
    }

    private let shown: TodoContent
    /// The to-do on the date that its series gave it.
    private let todo: TodoContent
    private let now: Date
    private let zone: Zone

    /// Fails unless the to-do has a rule.
    ///
    /// - Parameter zone: The person's own. A moment follows the clock of the zone that it names, or else UTC.
    public init?(_ todo: TodoContent, now: Date, zone: Zone) {
        guard todo.recurrence != nil else { return nil }
        shown = todo
        self.todo = todo.unpostponed(in: zone)
        self.now = now
        self.zone = zone
    }

    /// What is wrong with the rule, if anything is. Coming to its end is nothing wrong.
    public var fault: SeriesEnd? {
        do {
            _ = try next(after: .skip)
            return nil
        } catch {
            return error == .reachedLimit ? nil : error
        }
    }

    /// Whether its date is past, so that `catchUp` has something to skip.
    public var isBehind: Bool {
        guard let date = shown.seriesDate else { return false }
        let isFrequent = shown.recurrence.flatMap(RecurrenceRule.init)?.frequency.seconds != nil
        return isFrequent && !date.isAllDay ? date.date(in: zone) < now : date.day(in: zone) < today
    }

    /// The to-do on its next date. The start, the due date and the reminders move together.
    public func next(after step: Step) throws(SeriesEnd) -> TodoContent {
        guard let rule = todo.recurrence.flatMap(RecurrenceRule.init) else { throw .unreadableRule }
        let main = SeriesDate(todo.seriesDate ?? .day(today), home: zone)
        let isFromCompletion = rule.countsFromCompletion && step == .tick
        let anchor = isFromCompletion ? main : anchor(of: rule, else: main)
        let lead = main.wall.seconds(since: anchor.wall)
        let origin = isFromCompletion ? completion(of: main, by: rule) : anchor

        var earliest: WallTime?
        if !isFromCompletion, shown.postponedFrom != nil, let postponed = shown.seriesDate {
            earliest = main.first(after: main.wall(of: postponed, wholeDayAt: Day.seconds - 1))
        }
        if step == .catchUp {
            let isFrequent = rule.frequency.seconds != nil
            let present = main.wall(of: isFrequent ? .moment(now) : .moment(When.day(today).date(in: zone)))
            let floor = main.when.isAllDay ? WallTime(day: today, seconds: 0) : present
            earliest = max(earliest ?? floor, floor)
        }

        // iCalendar names the dates of a series by their start.
        let named = SeriesDate(todo.start ?? main.when, home: zone)
        let exclusions = Exclusions(todo.excludedDates, on: named)
        let lag = named.wall.seconds(since: anchor.wall)
        var walk = try SeriesWalk(rule, from: origin)
        try walk.advance(notBefore: earliest?.adding(seconds: -lead)) {
            exclusions.end(ofOneAt: $0.adding(seconds: lag))?.adding(seconds: -lag)
        }

        var result = todo.moved(from: anchor.wall, to: walk.current, in: zone)
        if todo.seriesDate == nil { result.due = .day(walk.current.day) }
        guard result.seriesDate.map({ $0.day(in: .utc).year <= 9999 }) == true else { throw .neverAgain }
        if walk.rule.meaning != rule.meaning { result.recurrence = walk.rule.description }
        result.excludedDates = exclusions.dates(after: walk.current.adding(seconds: lag))
        return result
    }

    private var today: Day { zone.wallTime(at: now).day }

    /// Some programs mean a rule for the due date and some for the start. It is for the one that it matches.
    private func anchor(of rule: RecurrenceRule, else main: SeriesDate) -> SeriesDate {
        guard let start = todo.start, todo.due != nil, rule.firstDate(from: main.wall) != main.wall else { return main }
        let first = SeriesDate(start, home: zone)
        return rule.firstDate(from: first.wall) == first.wall ? first : main
    }

    /// Today at the series' time of day, or this very minute for a rule that steps by hours.
    private func completion(of main: SeriesDate, by rule: RecurrenceRule) -> SeriesDate {
        guard !main.when.isAllDay else { return SeriesDate(.day(today), home: zone) }
        let present = main.wall(of: .moment(now))
        let seconds = rule.frequency.seconds == nil ? main.wall.seconds : present.seconds / 60 * 60
        return SeriesDate(main.moved(to: WallTime(day: present.day, seconds: seconds)), home: zone)
    }
}
