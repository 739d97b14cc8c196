import FoundationEssentials
import PosternPlatform

/// The rule that turns moments into wall times. `TimeZone` cannot serve: without full Foundation it knows only GMT.
public struct Zone: Sendable {
    public static let utc: Zone = Zone { _ in 0 }

    /// The zone of this computer, as `TZ` or the system sets it.
    public static let system: Zone = Zone { date in
        var time = time_t(date.wholeSeconds)
        var parts = tm()
        localtime_r(&time, &parts)
        return parts.tm_gmtoff
    }

    /// Its name in the time zone database, such as `Europe/Oslo`, if it was made from one.
    public let name: String?
    /// How many seconds the zone is ahead of UTC at a moment.
    public let offset: @Sendable (Date) -> Int

    public init(name: String? = nil, offset: @escaping @Sendable (Date) -> Int) {
        self.name = name
        self.offset = offset
    }

    public func wallTime(at date: Date) -> WallTime { WallTime(date, offset: offset(date)) }

    /// As in iCalendar, a time that occurs twice is the first, and one that is skipped moves past the gap.
    public func date(at wall: WallTime) -> Date {
        let day = Double(Day.seconds)
        let candidates = [wall.date() - day, wall.date() + day].map { wall.date(offset: offset($0)) }
        return candidates.first { wallTime(at: $0) == wall } ?? candidates[0]
    }
}
