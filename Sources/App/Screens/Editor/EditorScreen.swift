import PosternKit
import PosternViewModels
import PosternWording

/// The form of a to-do or a reply. The comment that a reply answers stays in view above it.
final class EditorScreen: FormScreen {
    init<Content>(_ viewModel: EditorViewModel<Content>) {
        super.init(form: viewModel)
        (control(for: viewModel.textKey) as? TextArea)?.highlighter = viewModel.highlighter
        let form = content
        let pager = Pager(viewModel.$answered)
        let both = Stack(
            .vertical,
            [.flexible(pager.padded(horizontal: 1, maximumWidth: 108), weight: 2), .flexible(form, weight: 3)])
        viewModel.$answered.observe { [weak self] in self?.content = $0.isEmpty ? form : both }.store(in: subscriptions)
        position = pager.$position

        let isCutShort: @MainActor () -> Bool = { !pager.position.isEmpty }
        on(.scrollAnswered, when: isCutShort) { pager.move(pager.isAtEnd ? .start : .pageDown) }
        on(.pickDate, when: { viewModel.datePicker.isOnDate }, perform: viewModel.datePicker.pickPressed)
        on(.editOutside.hinted("your editor"), perform: viewModel.editOutsidePressed)
        add(.confirmDiscard(when: { viewModel.isEdited }, onDiscard: viewModel.discardChosen))
    }
}
