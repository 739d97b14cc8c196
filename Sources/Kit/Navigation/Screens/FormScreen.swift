import PosternBindings
import PosternPresentation
import PosternWidgets

/// The screen for any form.
open class FormScreen: Screen {
    public init(form viewModel: FormViewModel) {
        super.init(viewModel: viewModel)
        let rows = viewModel.entries.map(makeRow)
        let buttons = viewModel.buttonTitles.map { title in
            Button(title, isEnabled: viewModel.areButtonsEnabled, action: viewModel.confirm)
        }
        content = FormView(title: viewModel.form.title, rows: rows, buttons: buttons, note: viewModel.$note)

        let controls = rows.map(\.control) + buttons
        viewModel.$focusIndex.observe { [weak self] in self?.focus = controls[$0] }.store(in: subscriptions)

        let isOnButton: @MainActor () -> Bool = { viewModel.focusIndex >= rows.count }
        on(.nextField) { viewModel.moveFocus(by: 1) }
        on(.previousField) { viewModel.moveFocus(by: -1) }
        on(.confirm, perform: viewModel.confirm)
        on(.nextButton, when: isOnButton) { viewModel.moveFocus(by: 1) }
        on(.previousButton, when: isOnButton) { viewModel.moveFocus(by: -1) }
    }

    /// No letter or arrow leaves a form, since a slip would lose what was typed.
    open override func exitAction(isRoot: Bool) -> Action? {
        isRoot ? .quitAnywhere.hinted("quit") : .cancel
    }

    private func makeRow(for entry: FormEntry) -> FormView.Row {
        switch entry.input {
        case .text(let text):
            let field = TextField(entry.field)
            text.bindBothWays(to: field.text).store(in: subscriptions)
            return FormView.Row(label: entry.field.label, control: field)
        case .flag(let flag):
            let toggle = Switch(entry.field.label)
            flag.bindBothWays(to: toggle.isOn).store(in: subscriptions)
            return FormView.Row(label: "", control: toggle)
        }
    }
}
