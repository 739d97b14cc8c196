/// What a field holds, which decides the control that edits it.
public enum FieldKind: Equatable, Sendable {
    case text, secret
    /// Text that is empty or an e-mail address.
    case email
    /// Text that is empty or a decimal number.
    case number
    /// Text that is empty or a day such as 2027-03-01. For dates in words, use ``text`` with a rule of your own.
    case date
    /// One of these titles, held as text. The first is chosen unless the form is given another value.
    case choice([String])
    case `switch`
    /// Text of many lines. It takes the height that is left, and makes its form fill the screen.
    case multiline
}

/// Describes one field of a form. Only the key and the label have no default.
public protocol FormField: TextFieldPresentable {
    /// The name that its value is handed over under. Unique in its form.
    var key: String { get }
    var label: String { get }
    var kind: FieldKind { get }
    var rules: [FieldRule] { get }
    /// Whether it stays out of sight until "Advanced" is opened.
    var isAdvanced: Bool { get }
}

extension FormField {
    public var kind: FieldKind { .text }
    public var rules: [FieldRule] { [] }
    public var isAdvanced: Bool { false }
    public var isSecure: Bool { kind == .secret }

    /// What is wrong with the field, by the first of its rules that fails and then by its kind.
    func problem(in values: FormValues) -> String? {
        let implied: [FieldRule] =
            switch kind {
            case .email: [.email]
            case .number: [.number]
            case .date: [.date]
            case .text, .secret, .choice, .switch, .multiline: []
            }
        return (rules + implied).lazy.compactMap { $0.problem(self, values) }.first
    }
}

/// A form field for when a type of its own would be too much.
public struct Field: FormField, Sendable {
    public let key: String
    public let label: String
    public let placeholder: String
    public let kind: FieldKind
    public let rules: [FieldRule]
    public let isAdvanced: Bool

    public init(
        _ key: String, label: String, placeholder: String = "", kind: FieldKind = .text, rules: [FieldRule] = [],
        isAdvanced: Bool = false
    ) {
        self.key = key
        self.label = label
        self.placeholder = placeholder
        self.kind = kind
        self.rules = rules
        self.isAdvanced = isAdvanced
    }
}
