import PosternKit
import PosternViewModels
import PosternWording

/// A row for each conflict or unsent edit, above what happened to the selected one.
final class ChangesScreen: Screen {
    init(_ viewModel: ChangesViewModel) {
        let content = ListAndDetail(viewModel.list, detail: viewModel.$detail, emptyText: viewModel.emptyText) {
            StandardRow(line: viewModel.line(for: $0))
        }
        super.init(viewModel: viewModel, content: content)
        position = viewModel.list.position

        onMovement(perform: viewModel.list.move)
        on(.open.hinted("resolve"), when: { viewModel.isConflict }, perform: viewModel.openPressed)
        on(.open, when: { viewModel.canOpen }, perform: viewModel.openPressed)
        on(.retry, when: { viewModel.canRetry }, perform: viewModel.retryPressed)
        on(.delete.hinted("take theirs"), when: { viewModel.isConflict }, perform: viewModel.discardPressed)
        on(.delete.hinted("discard mine"), when: { viewModel.hasItem }, perform: viewModel.discardPressed)
        viewModel.undo.declareKeys(on: self)
    }
}
