/// The value of one field. String and Boolean literals make one.
public enum FormValue: Equatable, Sendable, ExpressibleByStringLiteral, ExpressibleByBooleanLiteral {
    case text(String)
    case flag(Bool)

    public init(stringLiteral text: String) {
        self = .text(text)
    }

    public init(booleanLiteral isOn: Bool) {
        self = .flag(isOn)
    }
}

/// The values of a form, by field key.
public struct FormValues: Equatable, Sendable {
    /// Every value, by key.
    public let all: [String: FormValue]

    public init(_ values: [String: FormValue] = [:]) {
        all = values
    }

    /// The text of a field exactly as typed, or nothing if there is no such text field.
    public func text(_ key: String) -> String {
        if case .text(let text) = all[key] { text } else { "" }
    }

    /// Whether there is such a switch and it is on.
    public func isOn(_ key: String) -> Bool {
        all[key] == .flag(true)
    }
}
