import PosternKit
import PosternViewModels
import PosternWording

/// One hunk or field in conflict, to be written anew.
final class ConflictEditScreen: FormScreen {
    init(_ viewModel: ConflictEditViewModel) {
        super.init(form: viewModel)
        on(.editOutside.hinted("your editor"), perform: viewModel.editOutsidePressed)
        add(.confirmDiscard(when: { viewModel.isEdited }))
    }
}
