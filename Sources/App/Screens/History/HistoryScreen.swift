import PosternKit
import PosternViewModels
import PosternWording

/// A row for each version of an item, above what the selected one changed.
final class HistoryScreen: Screen {
    init<Content>(_ viewModel: HistoryViewModel<Content>) {
        let content = ListAndDetail(
            viewModel.list, detail: viewModel.detail.$paragraphs, emptyText: viewModel.emptyText,
            shares: (list: 1, detail: 3),
            row: StandardRow.init(line:))
        super.init(viewModel: viewModel, content: content)
        position = viewModel.list.position

        let hasSelection: @MainActor () -> Bool = { viewModel.hasSelection }
        onMovement(perform: viewModel.list.move)
        on(.restore, when: { viewModel.canRestore }, perform: viewModel.restorePressed)
        on(.fetchRevisions, when: { viewModel.hasRevisions }, perform: viewModel.fetchRevisionsPressed)
        content.detail.declarePagingKeys(on: self, when: hasSelection)
        on(.wholeText.hinted("changes"), when: { viewModel.showsWholeText }, perform: viewModel.wholeTextPressed)
        on(.wholeText, when: hasSelection, perform: viewModel.wholeTextPressed)
        viewModel.undo.declareKeys(on: self)
    }
}
