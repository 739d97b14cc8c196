import PosternKit
import PosternViewModels
import PosternWording

/// The hunks and fields in conflict, above the two versions of the selected one.
final class ConflictScreen: Screen {
    init(_ viewModel: ConflictViewModel) {
        let view = ConflictView(viewModel)
        super.init(viewModel: viewModel, content: view)
        position = viewModel.list.position

        on(.submit.hinted("save"), when: { viewModel.canSave }, perform: viewModel.savePressed)
        on(.takeMine, when: { viewModel.hasSelection }, perform: viewModel.minePressed)
        on(.takeTheirs, when: { viewModel.hasSelection }, perform: viewModel.theirsPressed)
        on(.takeBoth, when: { viewModel.canTakeBoth }, perform: viewModel.bothPressed)
        on(.edit.hinted("edit"), when: { viewModel.canEdit }, perform: viewModel.editPressed)
        on(.editOutside, when: { viewModel.canEdit }, perform: viewModel.editOutsidePressed)
        on(.pageDown.hinted("scroll")) { view.scroll(.pageDown) }
        on(.pageUp) { view.scroll(.pageUp) }
        onMovement(perform: viewModel.list.move)
        add(.confirmDiscard(when: { viewModel.hasAnswers }))
    }
}
