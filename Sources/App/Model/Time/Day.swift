import FoundationEssentials
import PosternPlatform

/// A date on the calendar, with no time and no zone: 1 March is 1 March everywhere.
public struct Day: Hashable, Comparable, Sendable, CustomStringConvertible {
    public static let seconds: Int = 86_400

    public let year: Int
    public let month: Int
    public let day: Int
    /// Days since 1 January 1970.
    public let number: Int

    public init(number: Int) {
        var time = time_t(number * Day.seconds)
        var parts = tm()
        gmtime_r(&time, &parts)
        self.number = number
        year = Int(parts.tm_year) + 1900
        month = Int(parts.tm_mon) + 1
        day = Int(parts.tm_mday)
    }

    /// Fails for a date that the calendar lacks, such as 30 February.
    public init?(year: Int, month: Int, day: Int) {
        guard (1...9999).contains(year), (1...12).contains(month), (1...31).contains(day) else { return nil }
        var parts = tm()
        parts.tm_year = Int32(year - 1900)
        parts.tm_mon = Int32(month - 1)
        parts.tm_mday = Int32(day)
        self.init(number: timegm(&parts) / Day.seconds)
        guard self.month == month else { return nil }
    }

    /// Reads `2027-03-01`.
    public init?(iso text: some StringProtocol) {
        var cursor = DigitCursor(text)
        guard let day = cursor.day(), cursor.isAtEnd else { return nil }
        self = day
    }

    /// 0 for Monday to 6 for Sunday.
    public var weekday: Int { ((number + 3) % 7 + 7) % 7 }

    /// An offset can push a day off either end of the calendar. It is then written as that end, to stay readable.
    public var description: String {
        guard (1...9999).contains(year) else { return year < 1 ? "0001-01-01" : "9999-12-31" }
        return "\(year.padded(to: 4))-\(month.padded(to: 2))-\(day.padded(to: 2))"
    }

    public func adding(days: Int) -> Day { Day(number: number + days) }

    public static func < (left: Day, right: Day) -> Bool { left.number < right.number }
}

extension Int {
    /// The digits of a number that is not negative, with zeros in front.
    public func padded(to width: Int) -> String {
        let digits = String(self)
        return String(repeating: "0", count: Swift.max(0, width - digits.utf8.count)) + digits
    }
}
