/// What the value of a date filter or of `priority:` asks for. Days are given by their numbers.
public enum SearchRange: Hashable, Sendable {
    /// The field is empty.
    case unset
    case any
    case overdue
    /// A side with no limit is nil.
    case between(first: Int?, end: Int?)

    /// Nil if the term's filter takes no such value.
    public init?(_ term: SearchTerm, today: Day) {
        guard let filter = term.filter, filter.takesComparison else { return nil }
        switch term.value {
        case SearchFilter.noValue: self = .unset
        case "any": self = .any
        case "overdue" where filter == .due: self = .overdue
        case let value:
            let sign = Self.sign(of: value)
            let name = String(value.dropFirst(sign.count))
            let named = filter == .priority ? Self.priority(name) : Self.days(name, for: filter, today: today)
            guard let named else { return nil }
            self.init(sign: sign, named)
        }
    }

    /// The comparison that a value starts with, if any.
    static func sign(of value: String) -> String { ["<=", ">=", "<", ">"].first { value.hasPrefix($0) } ?? "" }

    private init(sign: String, _ range: Range<Int>) {
        switch sign {
        case "<": self = .between(first: nil, end: range.lowerBound)
        case "<=": self = .between(first: nil, end: range.upperBound)
        case ">": self = .between(first: range.upperBound, end: nil)
        case ">=": self = .between(first: range.lowerBound, end: nil)
        default: self = .between(first: range.lowerBound, end: range.upperBound)
        }
    }

    private static func priority(_ name: String) -> Range<Int>? {
        guard let number = Int(name), TodoContent.priorities.contains(number) else { return nil }
        return number..<number + 1
    }

    private static func days(_ name: String, for filter: SearchFilter, today: Day) -> Range<Int>? {
        if let offset = ["yesterday": -1, "today": 0, "tomorrow": 1][name] {
            let day = today.number + offset
            return day..<day + 1
        }
        if let length = ["week": 7, "month": 30][name] {
            // Posts and ticks lie in the past, so their week ends today. Any other begins today.
            let first = filter == .date || filter == .completed ? today.number + 1 - length : today.number
            return first..<first + length
        }
        return calendarDays(name)
    }

    /// Reads `2027-03-01`, `2027-03` or `2027`.
    private static func calendarDays(_ name: String) -> Range<Int>? {
        if let day = Day(iso: name) { return day.number..<day.number + 1 }
        if let first = Day(iso: name + "-01") {
            let inNextMonth = first.adding(days: 31)
            let end = inNextMonth.number - inNextMonth.day + 1
            return first.number..<end
        }
        guard let first = Day(iso: name + "-01-01"), let last = Day(iso: name + "-12-31") else { return nil }
        return first.number..<last.number + 1
    }
}
