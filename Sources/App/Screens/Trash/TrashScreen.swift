import PosternKit
import PosternViewModels
import PosternWording

/// A row for each item in the trash, above the whole of the selected one.
final class TrashScreen: Screen {
    init(_ viewModel: TrashViewModel) {
        let content = ListAndDetail(
            viewModel.list, detail: viewModel.detail.$paragraphs, emptyText: viewModel.emptyText,
            shares: (list: 1, detail: 1)
        ) { StandardRow(line: viewModel.line(for: $0)) }
        super.init(viewModel: viewModel, content: content)
        position = viewModel.list.position

        let hasSelection: @MainActor () -> Bool = { viewModel.hasSelection }
        on(.clear, when: { viewModel.hasMarks }, perform: viewModel.clearPressed)
        onMovement(perform: viewModel.list.move)
        on(.restore, when: hasSelection, perform: viewModel.restorePressed)
        on(.restoreTogether, when: hasSelection, perform: viewModel.restoreTogetherPressed)
        on(.delete.hinted("remove"), when: hasSelection, perform: viewModel.purgePressed)
        on(.emptyTrash, when: hasSelection, perform: viewModel.emptyPressed)
        content.detail.declarePagingKeys(on: self, when: hasSelection)
        on(.mark, when: hasSelection, perform: viewModel.markPressed)
        on(.markAll, when: hasSelection, perform: viewModel.markAllPressed)
        viewModel.undo.declareKeys(on: self)
    }
}
