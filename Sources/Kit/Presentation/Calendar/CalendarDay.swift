import FoundationEssentials

/// A day of the Gregorian calendar, with no time and no zone.
public struct CalendarDay: Hashable, Sendable {
    /// The years 1600 to 9999, in which every calendar library agrees.
    private static let numbers: ClosedRange<Int> = -135_140...2_932_896
    private static let secondsInDay: Double = 86_400
    private static let gregorian: Calendar = {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        return calendar
    }()

    /// Days since 1 January 1970.
    public let number: Int

    /// A day before 1600 or after 9999 becomes the nearest in between.
    public init(number: Int) {
        self.number = min(max(number, Self.numbers.lowerBound), Self.numbers.upperBound)
    }

    /// The day that it is at `date`, in a zone.
    public init(_ date: Date, in zone: TimeZone = .gmt) {
        let seconds = date.timeIntervalSince1970 + Double(zone.secondsFromGMT(for: date))
        self.init(number: Int((seconds / Self.secondsInDay).rounded(.down)))
    }

    public var year: Int { Self.gregorian.component(.year, from: date) }
    /// From 1 to 12.
    public var month: Int { Self.gregorian.component(.month, from: date) }
    /// The day of the month, from 1.
    public var day: Int { Self.gregorian.component(.day, from: date) }
    /// 0 for Monday to 6 for Sunday.
    public var weekday: Int { (number - Self.numbers.lowerBound + 5) % 7 }

    /// Every day of its month, in order.
    public var daysOfMonth: [CalendarDay] {
        let first = adding(days: 1 - day)
        let days = Self.gregorian.range(of: .day, in: .month, for: date) ?? 1..<2
        return days.map { first.adding(days: $0 - 1) }
    }

    public func adding(days: Int) -> CalendarDay { CalendarDay(number: number + days) }

    /// The same day of another month, or the last of one that is too short.
    public func adding(months: Int) -> CalendarDay {
        Self.gregorian.date(byAdding: .month, value: months, to: date).map { CalendarDay($0) } ?? self
    }

    private var date: Date { Date(timeIntervalSince1970: Double(number) * Self.secondsInDay) }
}
