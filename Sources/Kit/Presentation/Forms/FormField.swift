/// What a field holds, which decides the control that edits it.
public enum FieldKind: Equatable, Sendable {
    case text, secret, email, `switch`
}

/// Describes one field of a form. Only the key and the label have no default.
public protocol FormField: TextFieldPresentable {
    /// The name that its value is handed over under. Unique in its form.
    var key: String { get }
    var label: String { get }
    var kind: FieldKind { get }
    var rules: [FieldRule] { get }
}

extension FormField {
    public var kind: FieldKind { .text }
    public var rules: [FieldRule] { [] }
    public var isSecure: Bool { kind == .secret }
}

/// A form field for when a type of its own would be too much.
public struct Field: FormField, Sendable {
    public let key: String
    public let label: String
    public let placeholder: String
    public let kind: FieldKind
    public let rules: [FieldRule]

    public init(
        _ key: String, label: String, placeholder: String = "", kind: FieldKind = .text, rules: [FieldRule] = []
    ) {
        self.key = key
        self.label = label
        self.placeholder = placeholder
        self.kind = kind
        self.rules = rules
    }
}
