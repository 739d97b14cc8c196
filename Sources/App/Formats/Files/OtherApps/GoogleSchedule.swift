import FoundationEssentials
import PosternCalendar
import PosternJSON
import PosternModel

/// The `schedule` of a task that repeats, in Google Takeout.
///
/// Google does not document it. So only its period, its end and the weekdays that it names are read, and the first date
/// gives the rest.
struct GoogleSchedule {
    private static let weekdays: [String] = [
        "MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY",
    ]

    let zone: Zone
    private let value: JSONValue

    init(_ value: JSONValue, zone: Zone) {
        self.value = value
        self.zone = value["time_zone"]?.text.flatMap(Zone.init(named:)) ?? zone
    }

    var firstDay: Day? { value["first_instance_date"]?.text.flatMap { When(iso: $0) }?.day(in: .utc) }

    var rule: String? {
        let interval = value["interval"]
        guard let frequency = Frequency.allCases.first(where: { interval?[$0.rawValue.lowercased()] != nil }) else {
            return nil
        }
        var rule = RecurrenceRule(frequency, interval: interval?["interval_multiplier"]?.integer ?? 1)
        let details = interval?[frequency.rawValue.lowercased()]?.serialized().uppercased() ?? ""
        let days = Self.weekdays.filter { details.contains($0) }.map { String($0.prefix(2)) }
        if frequency == .weekly, !days.isEmpty {
            rule["BYDAY"] = days.joined(separator: ",")
        } else if frequency == .monthly, let weekday = days.first, let day = firstDay {
            let isLast = day.day > 28 || details.contains("-1") || details.contains("LAST")
            rule["BYDAY"] = "\(isLast ? -1 : (day.day + 6) / 7)\(weekday)"
        }
        if let end = value["end_condition"], end != [:] {
            guard let last = end["date_boundary"]?.text.flatMap({ When(iso: $0) }) else { return nil }
            rule.end(at: .day(last.day(in: .utc)))
        }
        return RecurrenceRule(rule.description)?.description
    }
}
