/// A condition that a field must meet before its form is submitted.
public struct FieldRule: Sendable {
    let problem: @Sendable (any FormField, FormValues) -> String?

    /// - Parameter problem: Says what is wrong with the field, or returns nil. It sees the whole form, so it can
    ///   compare fields.
    public init(problem: @escaping @Sendable (any FormField, FormValues) -> String?) {
        self.problem = problem
    }

    /// A switch must be on, and text must be more than spaces. In a secret, spaces count.
    public static let required: FieldRule = FieldRule { field, values in
        if field.kind == .switch {
            return values.isOn(field.key) ? nil : "\(field.label) must be on."
        }
        let isFilled = values.text(field.key).contains { field.isSecure || !$0.isWhitespace }
        return isFilled ? nil : "\(field.label) is required."
    }
}
