import PosternModel

/// The period by which a rule steps.
public enum Frequency: String, CaseIterable, Sendable {
    case secondly = "SECONDLY"
    case minutely = "MINUTELY"
    case hourly = "HOURLY"
    case daily = "DAILY"
    case weekly = "WEEKLY"
    case monthly = "MONTHLY"
    case yearly = "YEARLY"

    /// Such as `day`.
    var noun: String { self == .daily ? "day" : String(rawValue.lowercased().dropLast(2)) }

    /// The length of a period that is shorter than a day; nil for the others.
    var seconds: Int? {
        switch self {
        case .secondly: 1
        case .minutely: 60
        case .hourly: 3600
        case .daily, .weekly, .monthly, .yearly: nil
        }
    }
}
