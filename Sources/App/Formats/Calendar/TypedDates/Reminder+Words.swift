import FoundationEssentials
import PosternModel
import PosternText

/// Some text names no reminder.
public struct ReminderError: Error, Hashable, CustomStringConvertible {
    public let text: String

    public var description: String {
        "“\(text.excerpt(limit: 40))” is not a reminder. "
            + "Try 15 minutes before, when due, 1 day before the start or tomorrow 9am."
    }
}

extension Reminder {
    /// When a reminder that names only a day rings.
    private static let morning: Int = 9 * 3600
    private static let namedUnits: [(name: String, seconds: Int)] = [
        ("week", 7 * Day.seconds), ("day", Day.seconds), ("hour", 3600), ("minute", 60), ("second", 1),
    ]
    private static let units: [String: Int] = Dictionary(uniqueKeysWithValues: namedUnits).merging(
        ["w": 7 * Day.seconds, "d": Day.seconds, "h": 3600, "hr": 3600, "m": 60, "min": 60, "s": 1, "sec": 1]
    ) { first, _ in first }

    /// Reads `15 minutes before`, `1h before the start`, `when due`, or a date as `DateReader` does.
    ///
    /// - Throws: `ReminderError`, or `DateError` for a date that is ambiguous or not on the calendar.
    public init(typed text: String, now: Date, zone: Zone) throws {
        if let relative = Reminder(relative: text) {
            self = relative
            return
        }
        do {
            let when = try DateReader(now: now, zone: zone).read(text)
            let morning = WallTime(day: when.day(in: zone), seconds: Self.morning)
            self = .at(when.isAllDay ? zone.date(at: morning) : when.date(in: zone))
        } catch let error as DateError where error.cause == .unknown {
            throw ReminderError(text: text)
        }
    }

    /// Reads several with commas or semicolons between them. Nothing, or `none`, is no reminder.
    public static func list(typed text: String, now: Date, zone: Zone) throws -> [Reminder] {
        if ["", "none"].contains(text.trimmed.lowercased()) { return [] }
        // A date may have a comma of its own.
        if let one = try? Reminder(typed: text, now: now, zone: zone) { return [one] }
        let all = try text.split { $0 == "," || $0 == ";" }.map {
            try Reminder(typed: $0.trimmed, now: now, zone: zone)
        }
        var seen: Set<Reminder> = []
        return all.filter { seen.insert($0).inserted }
    }

    /// Reads what a file holds: the words for an offset, or a moment in ISO 8601.
    public init?(written text: String) {
        guard let reminder = Date(iso: text.trimmed).map(Reminder.at) ?? Reminder(relative: text) else { return nil }
        self = reminder
    }

    /// The form that `init(written:)` reads back unchanged.
    public var written: String { words(naming: \.iso) }

    /// Such as `15 minutes before`, `when due` or `1 day 2 hours after the start`.
    ///
    /// - Parameter moment: Gives the words for a reminder at a moment.
    public func words(naming moment: (Date) -> String) -> String {
        switch self {
        case .at(let date): moment(date)
        case .due(let offset): offset == 0 ? "when due" : Self.words(for: offset)
        case .start(let offset): offset == 0 ? "at the start" : Self.words(for: offset) + " the start"
        }
    }

    private init?(relative text: String) {
        var words = WordCursor(text)
        var length: Int?
        while let part = words.attempt(Self.length) { length = (length ?? 0) + part }
        let isBefore = length != nil && words.skip("before", "early", "earlier")
        guard length == nil || isBefore || words.skip("after") else { return nil }
        if length == nil { words.skip("when", "at", "on") }
        words.skip("the", "it")
        words.skip("is")
        let isFromStart = words.skip("start", "starts")
        guard isFromStart || words.skip("due") || length != nil else { return nil }
        words.skip("date", "time")
        let offset = (length ?? 0) * (isBefore ? -1 : 1)
        guard words.isAtEnd, Self.offsets.contains(offset) else { return nil }
        self = isFromStart ? .start(offset: offset) : .due(offset: offset)
    }

    /// `15 minutes`, `an hour`, `15m`.
    private static func length(_ words: inout WordCursor) -> Int? {
        words.skip("and")
        if let count = words.count() ?? words.take({ Int(digits: $0, count: 5...6) }) {
            return words.unit(among: units).map { $0 * count }
        }
        return words.take { word in
            let digits = word.prefix(while: \.isNumber)
            var rest = WordCursor(String(word[digits.endIndex...]))
            guard let count = Int(digits: digits, count: 1...6), let unit = rest.unit(among: units) else { return nil }
            return count * unit
        }
    }

    private static func words(for offset: Int) -> String {
        var rest = abs(offset)
        var parts: [String] = []
        for unit in namedUnits where rest >= unit.seconds {
            // Ten days are not said as a week and three days.
            if unit.name == "week", rest % unit.seconds != 0 { continue }
            parts.append((rest / unit.seconds).counting(unit.name))
            rest %= unit.seconds
        }
        return parts.joined(separator: " ") + (offset < 0 ? " before" : " after")
    }
}
