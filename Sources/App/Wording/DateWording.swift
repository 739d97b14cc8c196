import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternPresentation
import PosternServices

/// Dates in words, in the person's own zone.
public struct DateWording: Sendable {
    private static let months: [String] = [
        "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
    ]
    private static let weekdays: [String] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]

    public let zone: Zone
    public let now: Date
    public let today: Day

    private let isRelative: Bool

    /// - Parameter isRelative: Whether columns may say `today` or `Tue`.
    public init(clock: any WallClock, isRelative: Bool = true) {
        self.isRelative = isRelative
        zone = clock.zone
        now = clock.now
        today = zone.wallTime(at: now).day
    }

    /// Such as `4 Dec 2026 09:30`.
    public func full(_ date: Date) -> String { full(.moment(date)) }

    public func full(_ when: When) -> String {
        let day = when.day(in: zone)
        return "\(dayAndMonth(day)) \(day.year)" + clock(of: when)
    }

    /// For a column of things past: `today`, `Tue`, `4 Dec`.
    public func past(_ date: Date) -> String { brief(zone.wallTime(at: date).day, weekdaysWithin: -6...0) }

    /// For a column of things to come: `tomorrow 09:00`, `Tue`, `4 Dec`.
    public func due(_ when: When) -> String { brief(when.day(in: zone), weekdaysWithin: 0...6) + clock(of: when) }

    /// The time if it was today, or else the day.
    public func recent(_ date: Date) -> String {
        let wall = zone.wallTime(at: date)
        return wall.day == today ? wall.clock : past(date)
    }

    /// Reads a date as typed. Nothing, or `none`, is no date.
    public func when(_ text: String) throws -> When? {
        ["", "none"].contains(text.trimmed.lowercased()) ? nil : try DateReader(now: now, zone: zone).read(text)
    }

    /// Such as `Fri 4 Dec 2026 09:30`, for a date that the person is to check.
    public func spelledOut(_ when: When) -> String { "\(Self.weekdays[when.day(in: zone).weekday]) \(full(when))" }

    public func isOverdue(_ when: When) -> Bool {
        when.isAllDay ? when.day(in: zone) < today : when.date(in: zone) < now
    }

    /// A weekday's name stands for a day on one side of today only, so that it is never ambiguous.
    private func brief(_ day: Day, weekdaysWithin range: ClosedRange<Int>) -> String {
        guard isRelative else { return day.description }
        return switch day.number - today.number {
        case -1: "yesterday"
        case 0: "today"
        case 1: "tomorrow"
        case range: Self.weekdays[day.weekday]
        default: dayAndMonth(day) + (day.year == today.year ? "" : " \(day.year)")
        }
    }

    private func dayAndMonth(_ day: Day) -> String { "\(day.day) \(Self.months[day.month - 1])" }

    private func clock(of when: When) -> String {
        when.isAllDay ? "" : " " + zone.wallTime(at: when.date(in: zone)).clock
    }
}
