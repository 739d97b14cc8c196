import FoundationEssentials

/// What a calendar and a clock on the wall show. It names a moment only together with a zone.
public struct WallTime: Hashable, Comparable, Sendable, CustomStringConvertible {
    public let day: Day
    /// Seconds since midnight.
    public let seconds: Int

    public init(day: Day, seconds: Int) {
        self.day = day
        self.seconds = seconds
    }

    /// The wall time at `date` in a zone that is `offset` seconds ahead of UTC.
    public init(_ date: Date, offset: Int = 0) {
        let total = date.wholeSeconds + offset
        let remainder = (total % Day.seconds + Day.seconds) % Day.seconds
        self.init(day: Day(number: (total - remainder) / Day.seconds), seconds: remainder)
    }

    /// The moment at which a zone `offset` seconds ahead of UTC shows this.
    public func date(offset: Int = 0) -> Date {
        Date(timeIntervalSince1970: Double(day.number * Day.seconds + seconds - offset))
    }

    public func adding(seconds: Int) -> WallTime { WallTime(date(), offset: seconds) }

    public func seconds(since other: WallTime) -> Int {
        (day.number - other.day.number) * Day.seconds + seconds - other.seconds
    }

    public static func < (left: WallTime, right: WallTime) -> Bool { left.seconds(since: right) < 0 }

    /// Hours and minutes, as `09:05`.
    public var clock: String { "\((seconds / 3600).padded(to: 2)):\((seconds / 60 % 60).padded(to: 2))" }

    public var description: String { "\(day)T\(clock):\((seconds % 60).padded(to: 2))" }
}

extension Date {
    public var wholeSeconds: Int { Int(timeIntervalSince1970.rounded(.down)) }

    /// The moment in UTC, as `2027-03-01T09:00:00Z`.
    public var iso: String { "\(WallTime(self))Z" }

    /// Reads an ISO 8601 date or time. One that names no offset is taken as UTC.
    public init?(iso text: some StringProtocol) {
        guard let when = When(iso: text) else { return nil }
        self = when.date(in: .utc)
    }
}
