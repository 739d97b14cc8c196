import PosternBindings

/// The state and logic of any form: values, focus, validation and submission.
open class FormViewModel: ViewModel {
    public let form: Form
    public let entries: [FormEntry]

    /// Which control has the focus, counting the entries and then the buttons.
    @Observed public private(set) var focusIndex: Int = 0
    /// Text under the buttons.
    @Observed public var note: [Paragraph] = []

    /// Does the form's job with valid values. What it throws raises an alert.
    public var onSubmit: (@MainActor (FormValues) async throws -> Void)?
    /// Called when a submission fails, though not when it is cancelled: the place to clear a field or move the focus.
    public var onFailure: (@MainActor (any Error) -> Void)?
    /// Called with the title of one of the form's other buttons.
    public var onButtonPressed: (@MainActor (String) -> Void)?

    public init(form: Form, values: FormValues = FormValues()) {
        self.form = form
        entries = form.fields.map { FormEntry(field: $0, initialValues: values) }
        super.init(title: form.title)
        if let key = form.initialFocus { focus(key) }
    }

    /// Every button, starting with the one that submits.
    public var buttonTitles: [String] { [form.submitTitle] + form.otherButtons }

    /// False while a submission runs.
    public var areButtonsEnabled: Observable<Bool> { $activity.map { $0 == nil } }

    public var values: FormValues {
        FormValues(Dictionary(entries.map { ($0.field.key, $0.value) }) { first, _ in first })
    }

    public func set(_ key: String, to value: FormValue) {
        entries.first { $0.field.key == key }?.load(from: FormValues([key: value]))
    }

    /// Empties a text field, or turns a switch off.
    public func clear(_ key: String) {
        entries.first { $0.field.key == key }?.load(from: FormValues())
    }

    public func focus(_ key: String) {
        focusIndex = entries.firstIndex { $0.field.key == key } ?? focusIndex
    }

    /// Moves the focus forwards or backwards, wrapping around at the ends.
    public func moveFocus(by distance: Int) {
        let count = entries.count + buttonTitles.count
        focusIndex = (focusIndex + distance % count + count) % count
    }

    /// Enter: presses the focused button, or goes on to the next text field, or submits when none follows.
    public func confirm() {
        guard activity == nil else { return }
        if focusIndex > entries.count {
            onButtonPressed?(buttonTitles[focusIndex - entries.count])
        } else if let next = entries.indices.first(where: { $0 > focusIndex && entries[$0].takesText }) {
            focusIndex = next
        } else {
            submit()
        }
    }

    /// Hands the values to ``onSubmit``, or lists every problem in an alert and focuses the first.
    ///
    /// - Returns: The submission, if one was started.
    @discardableResult
    public func submit() -> Task<Void, Never>? {
        let values = values
        guard activity == nil, validate(values), let onSubmit else { return nil }
        return run(form.activity, failureTitle: form.failureTitle) { [weak self] in
            do {
                try await onSubmit(values)
            } catch {
                if !Task.isCancelled { self?.onFailure?(error) }
                throw error
            }
        }
    }

    /// Also drops the closures, which often capture the form.
    open override func close() {
        super.close()
        (onSubmit, onFailure, onButtonPressed) = (nil, nil, nil)
    }

    private func validate(_ values: FormValues) -> Bool {
        let problems: [(key: String, message: String)] = form.fields.compactMap { field in
            field.rules.compactMap { $0.problem(field, values) }.first.map { (field.key, $0) }
        }
        guard let first = problems.first else { return true }
        focus(first.key)
        present(Alert(title: form.failureTitle, message: problems.map(\.message).joined(separator: "\n")))
        return false
    }
}
