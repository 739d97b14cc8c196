import FoundationEssentials
import PosternModel
import PosternText

/// Why some text gives no date.
public struct DateError: Error, Hashable, CustomStringConvertible {
    public enum Cause: Error, Hashable {
        case unknown
        case notOnCalendar
        case ambiguous(dayFirst: Day, monthFirst: Day)
    }

    public let text: String
    public let cause: Cause

    public var description: String {
        let quoted = "“\(text.excerpt(limit: 40))”"
        return switch cause {
        case .unknown: "\(quoted) is not a date. Try tomorrow 9am, fri, in 3 days, 1 March or 2027-03-01."
        case .notOnCalendar: "\(quoted) is not on the calendar. Check the day and the month."
        case .ambiguous(let dayFirst, let monthFirst):
            "\(quoted) could be \(dayFirst.words) or \(monthFirst.words). Write the month's name."
        }
    }
}

/// Reads a date as a person types it: `tomorrow 9am`, `fri`, `in 3 days`, `1 March`, `2027-03-01`.
///
/// A weekday, a date with no year and a time with no day mean the next one to come.
public struct DateReader: Sendable {
    private let now: Date
    private let zone: Zone

    public init(now: Date, zone: Zone) {
        self.now = now
        self.zone = zone
    }

    /// A time becomes a moment that names the zone, so that a repetition follows the local clock.
    ///
    /// - Throws: `DateError`.
    public func read(_ text: String) throws -> When {
        if let when = When(iso: text.trimmed) { return anchored(when) }
        guard let phrase = DatePhrase.read(text) else { throw DateError(text: text, cause: .unknown) }
        do {
            return try when(phrase)
        } catch {
            throw DateError(text: text, cause: error)
        }
    }

    /// - Parameter rule: Decides the day, if the phrase names none.
    func when(_ phrase: DatePhrase, repeating rule: RecurrenceRule? = nil) throws(DateError.Cause) -> When {
        if let delay = phrase.delay {
            return .moment(
                Date(timeIntervalSince1970: Double(now.wholeSeconds / 60 * 60 + delay)), zone: zone.name(around: now))
        }
        if let rule, phrase.day == nil, phrase.timeOfDay == nil {
            return Repetition.firstDate(of: rule.description, now: now, zone: zone)
        }
        let present = zone.wallTime(at: now)
        let isPast = phrase.timeOfDay.map { $0 <= (phrase.offset.map { WallTime(now, offset: $0) } ?? present).seconds }
        let soonest = WallTime(day: present.day.adding(days: isPast == true ? 1 : 0), seconds: 0)
        let day =
            try phrase.day?.day(today: present.day, order: nil) ?? rule?.firstChance(from: soonest)?.day ?? soonest.day
        return anchored(phrase.when(on: day))
    }

    /// Turns a floating time into a moment on the local clock, and leaves any other date as it is.
    public func anchored(_ when: When) -> When {
        guard case .floating(let wall) = when else { return when }
        return .moment(zone.date(at: wall), zone: zone.name(around: now))
    }
}

extension DatePhrase {
    fileprivate var timeOfDay: Int? { time ?? part?.usualTime }

    func when(on day: Day) -> When {
        guard let time = timeOfDay else { return .day(day) }
        let wall = WallTime(day: day, seconds: time)
        return offset.map { .moment(wall.date(offset: $0)) } ?? .floating(wall)
    }
}
