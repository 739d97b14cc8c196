import PosternBindings

/// A field of a form together with its live value.
@MainActor
public struct FormEntry {
    /// What a control binds to, both ways.
    public enum Input {
        case text(MutableObservable<String>)
        case flag(MutableObservable<Bool>)
    }

    public let field: any FormField
    public let input: Input

    init(field: any FormField, initialValues: FormValues) {
        self.field = field
        switch field.kind {
        case .text, .secret, .email: input = .text(MutableObservable(initialValues.text(field.key)))
        case .switch: input = .flag(MutableObservable(initialValues.isOn(field.key)))
        }
    }

    var value: FormValue {
        switch input {
        case .text(let text): .text(text.value)
        case .flag(let flag): .flag(flag.value)
        }
    }

    var takesText: Bool {
        if case .text = input { true } else { false }
    }

    /// Takes this field's value from `values`, or becomes empty if it has none there.
    func load(from values: FormValues) {
        switch input {
        case .text(let text): text.value = values.text(field.key)
        case .flag(let flag): flag.value = values.isOn(field.key)
        }
    }
}
