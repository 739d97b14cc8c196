import PosternBindings

/// A field of a form together with its live value.
@MainActor
package struct FormEntry {
    /// What a control binds to, both ways.
    package enum Input {
        case text(MutableObservable<String>)
        case flag(MutableObservable<Bool>)
    }

    package let field: any FormField
    package let input: Input

    init(field: any FormField, initialValues: FormValues) {
        self.field = field
        input = field.kind == .switch ? .flag(MutableObservable(false)) : .text(MutableObservable(""))
        load(from: initialValues)
    }

    var value: FormValue {
        switch input {
        case .text(let text): .text(text.value)
        case .flag(let flag): .flag(flag.value)
        }
    }

    var takesText: Bool {
        switch field.kind {
        case .choice, .switch: false
        case .text, .secret, .email, .number, .date, .multiline: true
        }
    }

    func observe(_ onChange: @escaping @MainActor () -> Void) -> Subscription {
        switch input {
        case .text(let text): text.observe { _ in onChange() }
        case .flag(let flag): flag.observe { _ in onChange() }
        }
    }

    /// Takes this field's value from `values`, or becomes empty if it has none there.
    func load(from values: FormValues) {
        switch input {
        case .text(let text):
            let given = values.text(field.key)
            text.value = if given.isEmpty, case .choice(let titles) = field.kind { titles.first ?? "" } else { given }
        case .flag(let flag): flag.value = values.isOn(field.key)
        }
    }
}
