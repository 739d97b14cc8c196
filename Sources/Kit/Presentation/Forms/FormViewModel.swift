import PosternBindings

/// The state and logic of any form: values, focus, validation and submission.
open class FormViewModel: ViewModel {
    public let form: Form
    package let entries: [FormEntry]
    /// What the fields hold now.
    @Observed public private(set) var values: FormValues = FormValues()
    /// The part that takes the keys.
    @Observed public private(set) var focused: FormFocus = .advanced
    /// What is wrong, by key, with each field that has been left or submitted.
    @Observed public private(set) var problems: [String: String] = [:]
    /// Whether the advanced fields are in sight.
    @Observed public private(set) var showsAdvanced: Bool = false
    /// The ways to finish what has just been typed in the focused field, best first.
    @Observed public private(set) var completions: [Completion] = []
    /// Text under the buttons.
    @Observed public var note: [Paragraph] = []

    /// Does the form's job with valid values. What it throws raises an alert.
    public var onSubmit: (@MainActor (FormValues) async throws -> Void)?
    /// Called when a submission fails, though not when it is cancelled: the place to clear a field or move the focus.
    public var onFailure: (@MainActor (any Error) -> Void)?
    /// Called with the title of one of the form's other buttons.
    public var onButtonPressed: (@MainActor (String) -> Void)?

    /// Says how the text of a field, given by its key, could be finished. Tab takes the first way.
    public var completer: (@MainActor (_ key: String, _ text: String) -> [Completion])?

    package let documents: [String: TextDocument]
    private var savedValues = FormValues()

    public init(form: Form, values: FormValues = FormValues()) {
        self.form = form
        documents = [:]
        entries = form.fields.map { FormEntry(field: $0, initialValues: values) }
        super.init(title: form.title)
        start()
    }

    /// - Parameter documents: By key, the texts of multiline fields that may be long. They are edited in place, so
    ///   ``values``, rules and ``isEdited`` know nothing of them.
    public init(form: Form, values: FormValues = FormValues(), documents: [String: TextDocument]) {
        self.form = form
        self.documents = documents
        entries = form.fields.map { FormEntry(field: $0, initialValues: values) }
        super.init(title: form.title)
        start()
    }

    private func start() {
        for entry in entries {
            entry.observe { [weak self, key = entry.field.key] in self?.valueChanged(at: key) }.store(in: subscriptions)
        }
        markSaved()
        showsAdvanced = form.opensAdvanced && entries.contains { $0.field.isAdvanced && $0.takesText && $0.value != "" }
        focused = focusOrder[0]
        if let key = form.initialFocus { focus(key) }
        problems = [:]
    }

    /// Every button, starting with the one that submits.
    package var buttonTitles: [String] { [form.submitTitle] + form.otherButtons }

    /// False while a submission runs.
    package var areButtonsEnabled: Observable<Bool> { $activity.map { $0 == nil } }

    // MARK: Values

    /// Whether the values differ from those that the form opened with, or had at ``markSaved()``.
    open var isEdited: Bool { values != savedValues }

    /// Takes the present values as the ones that leaving the form would not lose.
    public func markSaved() { savedValues = values }

    /// Gives a field a value as if it had been typed. A key that the form lacks is ignored.
    public func set(_ key: String, to value: FormValue) { entry(key)?.load(from: FormValues([key: value])) }

    /// Empties a text field, turns a switch off, or puts a choice back to its first title.
    public func clear(_ key: String) { entry(key)?.load(from: FormValues()) }

    /// Gives `text` the value of a field, then copies each change of either one to the other.
    ///
    /// Nothing is bound if the form has no such field, or if the field is a switch.
    public func bindField(_ key: String, to text: MutableObservable<String>) -> Subscription {
        guard case .text(let input) = entry(key)?.input else { return Subscription(retaining: []) }
        return input.bindBothWays(to: text)
    }

    /// Gives `isOn` the value of a switch, then copies each change of either one to the other.
    ///
    /// Nothing is bound if the form has no such switch.
    public func bindField(_ key: String, to isOn: MutableObservable<Bool>) -> Subscription {
        guard case .flag(let input) = entry(key)?.input else { return Subscription(retaining: []) }
        return input.bindBothWays(to: isOn)
    }

    private func entry(_ key: String) -> FormEntry? { entries.first { $0.field.key == key } }

    /// Tab: takes the first of ``completions``.
    public func complete() {
        if case .field(let key) = focused, let first = completions.first { set(key, to: .text(first.text)) }
    }

    private func valueChanged(at key: String) {
        readValues()
        guard focused == .field(key), let completer else { return }
        let text = values.text(key)
        completions = completer(key, text).filter { $0.text != text }
    }

    private func readValues() {
        values = FormValues(Dictionary(entries.map { ($0.field.key, $0.value) }) { first, _ in first })
        // Only what is already shown is checked again, so that nobody is scolded in the middle of typing.
        for key in problems.keys { validate(key) }
    }

    private func validate(_ key: String) { problems[key] = entry(key)?.field.problem(in: values) }

    // MARK: Focus

    /// What is in sight, top to bottom.
    package var focusOrder: [FormFocus] {
        let basic = form.fields.filter { !$0.isAdvanced }.map { FormFocus.field($0.key) }
        let advanced = form.fields.filter(\.isAdvanced).map { FormFocus.field($0.key) }
        let disclosed: [FormFocus] = advanced.isEmpty ? [] : [.advanced] + (showsAdvanced ? advanced : [])
        return basic + disclosed + buttonTitles.map(FormFocus.button)
    }

    /// Puts the focus on a field, opening "Advanced" if it is there.
    public func focus(_ key: String) {
        guard let field = entry(key)?.field else { return }
        if field.isAdvanced { showsAdvanced = true }
        focus(on: .field(key))
    }

    /// Moves the focus forwards or backwards, wrapping around at the ends.
    open func moveFocus(by distance: Int) {
        let order = focusOrder
        let index = order.firstIndex(of: focused) ?? 0
        focus(on: order[(index + distance % order.count + order.count) % order.count])
    }

    package func focus(on part: FormFocus) {
        if part != focused, case .field(let key) = focused { validate(key) }
        completions = []
        focused = part
    }

    // MARK: Submitting

    /// Whether a submission is brief work, for which keys that are typed ahead wait.
    open var submitsBriefly: Bool { false }

    /// Enter: presses the focused button, or goes on to the next text field, or submits when none follows.
    public func confirm() {
        guard activity == nil else { return }
        switch focused {
        case .advanced: showsAdvanced.toggle()
        case .button(form.submitTitle): submit()
        case .button(let title): onButtonPressed?(title)
        case .field:
            let next = focusOrder.drop { $0 != focused }.dropFirst().first { part in
                if case .field(let key) = part { entry(key)?.takesText == true } else { false }
            }
            if let next { focus(on: next) } else { submit() }
        }
    }

    /// Hands the values to ``onSubmit``, or lists every problem in an alert and focuses the first.
    ///
    /// - Returns: The submission, if one was started.
    @discardableResult
    public func submit() -> Task<Void, Never>? {
        guard activity == nil, validateAll(), let onSubmit else { return nil }
        return run(form.activity, isBrief: submitsBriefly, failureTitle: form.failureTitle) { [weak self, values] in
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
        onSubmit = nil
        onFailure = nil
        onButtonPressed = nil
        completer = nil
    }

    private func validateAll() -> Bool {
        let keys = form.fields.map(\.key)
        keys.forEach(validate)
        guard let first = keys.first(where: { problems[$0] != nil }) else { return true }
        focus(first)
        present(FormAlertViewModel(form: form, problems: keys.compactMap { problems[$0] }).alert)
        return false
    }
}
