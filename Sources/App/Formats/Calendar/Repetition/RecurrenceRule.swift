import PosternModel

/// An iCalendar `RRULE`, whose parts can be changed one at a time and keep their order.
///
/// Two parts are Postern's own, for what iCalendar cannot say: `X-FROM=DONE` and `X-DAYS=WORKING`.
public struct RecurrenceRule: CustomStringConvertible, Sendable {
    private static let lengthLimit: Int = 2000
    private static let ownParts: [String] = ["X-DAYS", "X-FROM"]

    private(set) var parts: [(name: String, value: String)] = []

    public init(_ frequency: Frequency, interval: Int = 1) {
        self["FREQ"] = frequency.rawValue
        self["INTERVAL"] = interval == 1 ? nil : String(interval)
    }

    /// Fails unless Postern can follow the rule.
    public init?(_ text: String) {
        guard text.utf8.count <= Self.lengthLimit, text.utf8.allSatisfy({ 0x21..<0x7F ~= $0 }) else { return nil }
        for part in text.uppercased().trimmingPrefix("RRULE:").split(separator: ";") {
            let halves = part.split(separator: "=")
            guard halves.count == 2 else { return nil }
            self[String(halves[0])] = String(halves[1])
        }
        guard RulePattern(self) != nil else { return nil }
    }

    public subscript(name: String) -> String? {
        get { parts.first { $0.name == name }?.value }
        set {
            let index = parts.firstIndex { $0.name == name } ?? parts.count
            parts.removeAll { $0.name == name }
            if let newValue { parts.insert((name, newValue), at: index) }
        }
    }

    /// Postern's own parts come last.
    public var description: String {
        let own = Self.ownParts.compactMap { name in parts.first { $0.name == name } }
        return (standard.parts + own).map { "\($0.name)=\($0.value)" }.joined(separator: ";")
    }

    public var frequency: Frequency { self["FREQ"].flatMap(Frequency.init(rawValue:)) ?? .daily }
    public var interval: Int { self["INTERVAL"].flatMap { Int($0) } ?? 1 }

    /// How many dates are left, the present one included. Some programs write 0 for no limit.
    var count: Int? { self["COUNT"].flatMap { Int($0) }.flatMap { $0 > 0 ? $0 : nil } }
    var until: When? { self["UNTIL"].flatMap(When.init(calendarValue:)) }

    /// Whether the next date is counted from the day on which the to-do is done.
    public var countsFromCompletion: Bool {
        get { self["X-FROM"] == "DONE" }
        set { self["X-FROM"] = newValue ? "DONE" : nil }
    }

    /// Whether the interval of a daily rule counts only Monday to Friday.
    public var countsWorkingDays: Bool {
        get { self["X-DAYS"] == "WORKING" && frequency == .daily }
        set { self["X-DAYS"] = newValue ? "WORKING" : nil }
    }

    /// The rule without Postern's own parts, which other programs would refuse.
    var standard: RecurrenceRule {
        var rule = self
        rule.parts.removeAll { Self.ownParts.contains($0.name) }
        return rule
    }

    /// Whether it names days of its own, and does not take them from its first date.
    var namesDays: Bool { ["BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO", "BYMONTH"].contains { self[$0] != nil } }

    /// The parts that change what it means, in no order.
    var meaning: Set<String> {
        let spelled = parts.map { "\($0.name)=\($0.value.split(separator: ",").sorted().joined(separator: ","))" }
        return Set(spelled).subtracting(["INTERVAL=1", "WKST=MO"])
    }

    /// Gives it a last date, or with nil none.
    public mutating func end(at last: When?) { self["UNTIL"] = last?.calendarValue }

    /// Makes a monthly rule fall on `day`, or on the last day of a month that is too short for it.
    mutating func fall(onMonthDay day: Int) {
        let isClamped = day == 29 || day == 30
        self["BYMONTHDAY"] =
            isClamped ? (28...day).map(String.init).joined(separator: ",") : day == 31 ? "-1" : "\(day)"
        self["BYSETPOS"] = isClamped ? "-1" : nil
    }

    /// The first date of the series that begins at `start`. `COUNT` and `UNTIL` play no part.
    func firstDate(from start: WallTime) -> WallTime? { Expansion(self, from: start)?.firstDate(notBefore: start) }
}
