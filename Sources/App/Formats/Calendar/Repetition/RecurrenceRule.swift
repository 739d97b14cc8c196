import CICal
import FoundationEssentials
import PosternModel
import PosternPlatform

/// An iCalendar `RRULE`, whose parts can be changed one at a time and keep their order.
public struct RecurrenceRule: CustomStringConvertible {
    private static let lengthLimit: Int = 2000
    /// libical walks a rule one step at a time, so the search for a rare match of a short step has an end.
    private static let daysSearched: [String: Int] = ["SECONDLY": 2, "MINUTELY": 62, "HOURLY": 1500]

    private var parts: [(name: String, value: String)] = []

    init(frequency: String) {
        self["FREQ"] = frequency
    }

    /// Fails unless libical can read the rule.
    public init?(_ text: String) {
        guard text.utf8.count <= Self.lengthLimit, text.utf8.allSatisfy({ 0x21..<0x7F ~= $0 }) else { return nil }
        for part in text.uppercased().trimmingPrefix("RRULE:").split(separator: ";") {
            let halves = part.split(separator: "=")
            guard halves.count == 2 else { return nil }
            self[String(halves[0])] = String(halves[1])
        }
        guard withLibraryRule({ $0.freq != ICAL_NO_RECURRENCE }) else { return nil }
    }

    public subscript(name: String) -> String? {
        get { parts.first { $0.name == name }?.value }
        set {
            let index = parts.firstIndex { $0.name == name } ?? parts.count
            parts.removeAll { $0.name == name }
            if let newValue { parts.insert((name, newValue), at: index) }
        }
    }

    public var description: String { parts.map { "\($0.name)=\($0.value)" }.joined(separator: ";") }

    public var interval: Int { self["INTERVAL"].flatMap { Int($0) } ?? 1 }

    /// Whether it names days of its own, and does not take them from its first date.
    var namesDays: Bool { ["BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO", "BYMONTH"].contains { self[$0] != nil } }

    /// The parts that change what it means, in no order.
    var meaning: Set<String> {
        Set(parts.map { "\($0.name)=\($0.value)" }).subtracting(["INTERVAL=1", "WKST=MO"])
    }

    /// Makes a monthly rule fall on `day`, or on the last day of a month that is too short for it.
    mutating func fall(onMonthDay day: Int) {
        let isClamped = day == 29 || day == 30
        self["BYMONTHDAY"] =
            isClamped ? (28...day).map(String.init).joined(separator: ",") : day == 31 ? "-1" : "\(day)"
        self["BYSETPOS"] = isClamped ? "-1" : nil
    }

    /// The first date of the series from `start` that is wanted. `COUNT` and `UNTIL` play no part.
    func firstDate(from start: WallTime, where isWanted: (WallTime) -> Bool = { _ in true }) -> WallTime? {
        var endless = self
        endless["COUNT"] = nil
        endless["UNTIL"] = Self.daysSearched[self["FREQ"] ?? ""].map {
            When.floating(WallTime(day: start.day.adding(days: $0), seconds: 0)).calendarValue
        }
        return endless.withLibraryRule { rule in
            guard let iterator = icalrecur_iterator_new(rule, icaltimetype(start)) else { return nil }
            defer { icalrecur_iterator_free(iterator) }
            while let date = WallTime(icalrecur_iterator_next(iterator)) {
                if date.date() >= start.date(), isWanted(date) { return date }
            }
            return nil
        }
    }

    private func withLibraryRule<Result>(_ body: (icalrecurrencetype) -> Result) -> Result {
        let rule = icalrecurrencetype_from_string(description)
        defer { free(rule.rscale) }
        return body(rule)
    }
}
