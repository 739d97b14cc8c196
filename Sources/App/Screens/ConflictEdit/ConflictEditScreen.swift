import PosternKit
import PosternViewModels

/// One field in conflict, to be written anew.
final class ConflictEditScreen: FormScreen {
    init(_ viewModel: ConflictEditViewModel) {
        super.init(form: viewModel)
        add(.confirmDiscard(when: { viewModel.isEdited }))
    }
}
