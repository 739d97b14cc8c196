import PosternModel

/// The parts of a rule as numbers, checked against RFC 5545. A set is empty when the rule lacks that part.
struct RulePattern {
    /// An entry of `BYDAY`, such as `-1FR`.
    struct Weekday: Hashable {
        static let codes: [String] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]

        /// 0 for Monday.
        let day: Int
        /// Which one of the month or year, from the end if negative; 0 for every one.
        var ordinal: Int = 0

        var code: String { (ordinal == 0 ? "" : String(ordinal)) + Self.codes[day] }
    }

    private static let intervals: ClosedRange<Int> = 1...1_000_000_000

    let frequency: Frequency
    let interval: Int
    private(set) var weekStart: Int = 0
    var months: Set<Int> = []
    private(set) var weeks: Set<Int> = []
    private(set) var yearDays: Set<Int> = []
    var monthDays: Set<Int> = []
    var weekdays: Set<Weekday> = []
    private(set) var hours: Set<Int> = []
    private(set) var minutes: Set<Int> = []
    private(set) var seconds: Set<Int> = []
    private(set) var positions: Set<Int> = []
    /// Whether a day that a month lacks becomes its last, as `SKIP=BACKWARD` of RFC 7529 asks.
    private(set) var clampsToMonth: Bool = false

    /// Fails for a part that is unknown or out of range, and for any calendar but the Gregorian.
    init?(_ rule: RecurrenceRule) {
        guard let frequency = rule["FREQ"].flatMap(Frequency.init(rawValue:)),
            let interval = Int(rule["INTERVAL"] ?? "1"), Self.intervals.contains(interval)
        else { return nil }
        self.frequency = frequency
        self.interval = interval
        for (name, value) in rule.parts {
            guard read(name, value) else { return nil }
        }
    }

    /// - Returns: Whether the value is one that the part takes.
    private mutating func read(_ name: String, _ value: String) -> Bool {
        switch name {
        case "FREQ", "INTERVAL": return true
        case "COUNT": return Int(value).map { $0 >= 0 } == true
        case "UNTIL": return When(calendarValue: value) != nil
        case "BYMONTH": return Self.read(value, in: 1...12, into: &months)
        case "BYWEEKNO": return Self.read(value, in: -53...53, into: &weeks)
        case "BYYEARDAY": return Self.read(value, in: -366...366, into: &yearDays)
        case "BYMONTHDAY": return Self.read(value, in: -31...31, into: &monthDays)
        case "BYHOUR": return Self.read(value, in: 0...23, into: &hours)
        case "BYMINUTE": return Self.read(value, in: 0...59, into: &minutes)
        case "BYSECOND": return Self.read(value, in: 0...60, into: &seconds)
        case "BYSETPOS": return Self.read(value, in: -366...366, into: &positions)
        case "BYDAY":
            let entries = value.split(separator: ",").map(Weekday.init(code:))
            weekdays = Set(entries.compactMap(\.self))
            return !entries.isEmpty && !entries.contains(nil)
        case "WKST":
            guard let day = Weekday.codes.firstIndex(of: value) else { return false }
            weekStart = day
            return true
        case "RSCALE": return value == "GREGORIAN"
        case "SKIP":
            clampsToMonth = value == "BACKWARD"
            return clampsToMonth || value == "OMIT"
        default: return name.hasPrefix("X-")
        }
    }

    /// A range that counts from both ends has no 0.
    private static func read(_ list: String, in range: ClosedRange<Int>, into set: inout Set<Int>) -> Bool {
        for entry in list.split(separator: ",") {
            guard let number = Int(entry), range.contains(number), number != 0 || range.lowerBound == 0 else {
                return false
            }
            set.insert(number)
        }
        return !set.isEmpty
    }
}

extension RulePattern.Weekday {
    fileprivate init?(code: Substring) {
        guard let day = Self.codes.firstIndex(of: String(code.suffix(2))) else { return nil }
        self.init(day: day)
        if code.count == 2 { return }
        guard let ordinal = Int(code.dropLast(2)), -53...53 ~= ordinal, ordinal != 0 else { return nil }
        self.ordinal = ordinal
    }
}
