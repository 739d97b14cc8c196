/// Which comes first in a date such as 03/04/2027.
public enum DateOrder: String, CaseIterable, Sendable {
    case dayFirst = "dmy"
    case monthFirst = "mdy"

    /// The order in which a date such as 25/12/2027 must have been written. Fails unless only one order gives a date.
    public init?(evidentIn text: String) {
        switch DatePhrase.read(text)?.day {
        case .numbers(_?, nil): self = .dayFirst
        case .numbers(nil, _?): self = .monthFirst
        default: return nil
        }
    }
}
