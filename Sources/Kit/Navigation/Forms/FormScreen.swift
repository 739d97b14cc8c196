import PosternBindings
import PosternPresentation
import PosternWidgets

/// The screen for any form. A subclass can add actions, and behaviours such as ``Behavior/confirmDiscard(when:onDiscard:)``.
open class FormScreen: Screen {
    private let form: FormViewModel
    private var controls: [FormFocus: any Control] = [:]
    private var buttons: [Button] = []

    public init(form viewModel: FormViewModel) {
        form = viewModel
        super.init(viewModel: viewModel)
        controls[.advanced] = Disclosure("Advanced", isOpen: viewModel.$showsAdvanced, action: viewModel.confirm)
        for entry in viewModel.entries { controls[.field(entry.field.key)] = makeControl(for: entry) }
        buttons = viewModel.buttonTitles.map { title in
            let button = Button(title, isEnabled: viewModel.areButtonsEnabled, action: viewModel.confirm)
            controls[.button(title)] = button
            return button
        }
        for (part, control) in controls { control.onFocusRequest = { viewModel.focus(on: part) } }
        let view = FormView(viewModel, controls: controls, buttons: buttons)
        content = view
        viewModel.$focused.observe { [weak self, controls] in self?.focus = controls[$0] }.store(in: subscriptions)

        let isOnButton: @MainActor () -> Bool = { if case .button = viewModel.focused { true } else { false } }
        // Where Enter starts a new line, the key that submits is the one to know.
        on(.submit.hinted(view.fillsScreen ? viewModel.form.submitTitle.lowercased() : nil)) { viewModel.submit() }
        on(.complete, when: { !viewModel.completions.isEmpty }, perform: viewModel.complete)
        for part in controls.keys where nextFieldHint(from: part) != Action.nextField.hint {
            let isThere: @MainActor () -> Bool = { viewModel.focused == part }
            on(.nextField.hinted(nextFieldHint(from: part)), when: isThere) {
                viewModel.moveFocus(by: 1)
            }
        }
        on(.nextField) { viewModel.moveFocus(by: 1) }
        on(.previousField) { viewModel.moveFocus(by: -1) }
        on(view.fillsScreen ? .confirm.hinted(nil) : .confirm, perform: viewModel.confirm)
        on(.nextButton, when: isOnButton) { viewModel.moveFocus(by: 1) }
        on(.previousButton, when: isOnButton) { viewModel.moveFocus(by: -1) }
    }

    /// The control that edits a field, for a subclass that lays some fields out itself.
    public final func control(for key: String) -> (any Control)? { controls[.field(key)] }

    /// The form laid out as usual, without the fields that a subclass shows elsewhere.
    public final func formView(omitting keys: Set<String>, title: String? = nil) -> any View {
        FormView(form, controls: controls, buttons: buttons, omitting: keys, title: title)
    }

    /// What the hint bar calls the key for the next field while `part` has the focus.
    open func nextFieldHint(from part: FormFocus) -> String? { Action.nextField.hint }

    /// No letter or arrow leaves a form, since a slip would lose what was typed.
    open override func exitAction(isRoot: Bool) -> Action? { isRoot ? .quitAnywhere.hinted("quit") : .cancel }

    override var offersPalette: Bool { false }

    private func makeControl(for entry: FormEntry) -> any Control {
        func bind<Value, Bound: Control>(
            _ input: MutableObservable<Value>, to control: Bound, _ value: (Bound) -> MutableObservable<Value>
        ) -> any Control {
            input.bindBothWays(to: value(control)).store(in: subscriptions)
            return control
        }
        if let document = form.documents[entry.field.key] {
            return TextEditor(document, placeholder: entry.field.placeholder)
        }
        return switch (entry.input, entry.field.kind) {
        case (.flag(let flag), _): bind(flag, to: Switch(entry.field.label)) { $0.isOn }
        case (.text(let text), .choice(let titles)): bind(text, to: Chooser(titles)) { $0.choice }
        case (.text(let text), .multiline): bind(text, to: TextArea(placeholder: entry.field.placeholder)) { $0.text }
        case (.text(let text), _): bind(text, to: TextField(entry.field)) { $0.text }
        }
    }
}
