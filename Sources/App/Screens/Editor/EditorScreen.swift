import PosternKit
import PosternViewModels
import PosternWording

/// The form of a post, a to-do or a reply.
final class EditorScreen: FormScreen {
    init<Content>(_ viewModel: EditorViewModel<Content>) {
        super.init(form: viewModel)
        on(.editOutside.hinted("your editor"), perform: viewModel.editOutsidePressed)
        add(.confirmDiscard(when: { viewModel.isEdited }, onDiscard: viewModel.discardChosen))
    }
}
