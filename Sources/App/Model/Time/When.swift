import FoundationEssentials

/// When a to-do starts or is due.
public enum When: Hashable, Sendable, CustomStringConvertible {
    /// A whole day, the same one in every zone.
    case day(Day)
    /// A time on the clock, wherever the person is.
    case floating(WallTime)
    /// One moment. `zone` names the zone whose clock a repetition follows.
    case moment(Date, zone: String? = nil)

    /// Reads `2027-03-01`, `2027-03-01T09:00`, the same with seconds and an offset, and a `[Zone/Name]` after that.
    public init?(iso text: some StringProtocol) {
        var cursor = DigitCursor(text)
        guard let day = cursor.day() else { return nil }
        if cursor.isAtEnd {
            self = .day(day)
            return
        }
        guard cursor.skip("T") || cursor.skip(" "), let seconds = cursor.timeOfDay() else { return nil }
        let wall = WallTime(day: day, seconds: seconds)
        if cursor.isAtEnd {
            self = .floating(wall)
            return
        }
        guard let offset = cursor.offset() else { return nil }
        let rest = cursor.rest
        guard rest.isEmpty || (rest.hasPrefix("[") && rest.hasSuffix("]")) else { return nil }
        self = .moment(wall.date(offset: offset), zone: rest.isEmpty ? nil : String(rest.dropFirst().dropLast()))
    }

    /// The form that `init(iso:)` reads back unchanged.
    public var description: String {
        switch self {
        case .day(let day): day.description
        case .floating(let wall): wall.description
        case .moment(let date, let zone): date.iso + (zone.map { "[\($0)]" } ?? "")
        }
    }

    /// The moment this is for a person in `zone`; a whole day gives its start.
    public func date(in zone: Zone) -> Date {
        switch self {
        case .day(let day): zone.date(at: WallTime(day: day, seconds: 0))
        case .floating(let wall): zone.date(at: wall)
        case .moment(let date, _): date
        }
    }

    public func day(in zone: Zone) -> Day {
        switch self {
        case .day(let day): day
        case .floating(let wall): wall.day
        case .moment(let date, _): zone.wallTime(at: date).day
        }
    }

    public var isAllDay: Bool {
        if case .day = self { true } else { false }
    }
}
