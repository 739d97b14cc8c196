import FoundationEssentials

/// When a person is to be reminded of a to-do. An offset is in seconds, and is negative for a time before the date.
public enum Reminder: Hashable, Sendable {
    case at(Date)
    case due(offset: Int)
    case start(offset: Int)

    /// About a hundred years either way.
    public static let offsets: ClosedRange<Int> = -36_500 * Day.seconds...36_500 * Day.seconds

    /// When it rings for a person in `zone`; nil if it is relative and the to-do has no date.
    ///
    /// A to-do with only one of its dates counts from that one. A whole day counts from its midnight, as on a phone.
    public func moment(for todo: TodoContent, in zone: Zone) -> Date? {
        switch self {
        case .at(let date): date
        case .due(let offset): (todo.due ?? todo.start).map { Self.moment(offset, from: $0, in: zone) }
        case .start(let offset): (todo.start ?? todo.due).map { Self.moment(offset, from: $0, in: zone) }
        }
    }

    /// Whole days follow the clock, so that a day before 09:00 is 09:00 even when summer time begins between them.
    private static func moment(_ offset: Int, from when: When, in zone: Zone) -> Date {
        let date = when.date(in: zone)
        let days = offset / Day.seconds
        guard days != 0 else { return date + Double(offset) }
        let wall = zone.wallTime(at: date)
        let sameTime = WallTime(day: wall.day.adding(days: days), seconds: wall.seconds)
        return zone.date(at: sameTime) + Double(offset % Day.seconds)
    }
}

/// Stored as `2027-03-01T09:00:00Z`, `due -900` or `start 0`.
extension Reminder: LineConvertible {
    public init?(line: String) {
        let words = line.split(separator: " ")
        switch (words.first, words.last.flatMap { Int($0) }) {
        case ("due", let offset?) where Self.offsets.contains(offset): self = .due(offset: offset)
        case ("start", let offset?) where Self.offsets.contains(offset): self = .start(offset: offset)
        default:
            guard let date = Date(iso: line) else { return nil }
            self = .at(date)
        }
    }

    public var line: String {
        switch self {
        case .at(let date): date.iso
        case .due(let offset): "due \(offset)"
        case .start(let offset): "start \(offset)"
        }
    }
}
