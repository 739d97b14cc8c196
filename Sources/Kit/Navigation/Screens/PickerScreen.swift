import PosternBindings
import PosternPresentation
import PosternWidgets

/// A filter above the options that it leaves.
final class PickerScreen: Screen {
    private struct Row: View {
        let line: PickerLine

        func draw(on surface: Surface) { surface.writeAtEnd([Span(line.detail, .secondary)]).write([Span(line.title)]) }
    }

    init<Value>(_ viewModel: PickerViewModel<Value>) {
        let field = TextField(placeholder: "type to narrow")
        let list = ListView(viewModel.list, emptyText: "Nothing matches.", row: Row.init)
        super.init(
            viewModel: viewModel, content: Stack(.vertical, [.fixed(2, field.padded(horizontal: 1)), .flexible(list)]))
        viewModel.filter.bindBothWays(to: field.text).store(in: subscriptions)
        focus = field
        position = viewModel.list.position
        onMovement(perform: viewModel.move)
        on(.confirm.hinted("choose"), perform: viewModel.pickPressed)
        on(.complete, when: { viewModel.completer != nil }, perform: viewModel.completePressed)
        on(.open.hinted(nil), perform: viewModel.pickPressed)
    }

    /// Like a form it takes letters, so it uses a form's keys, which nobody rebinds to letters.
    override func exitAction(isRoot: Bool) -> Action? { .cancel }

    override var offersPalette: Bool { false }
}
