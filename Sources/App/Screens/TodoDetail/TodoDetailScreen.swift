import PosternKit
import PosternViewModels
import PosternWording

/// A to-do's fields, notes and subtasks, in a pager.
final class TodoDetailScreen: Screen {
    init(_ viewModel: TodoDetailViewModel) {
        let pager = Pager(viewModel.$paragraphs, document: viewModel.item.$id)
        super.init(viewModel: viewModel, content: pager.asReadingColumn)
        titleBar.status = viewModel.$accountName

        read(in: pager, heading: viewModel.$heading)
        addTodoActions(viewModel.actions, isWritable: { viewModel.isWritable })
        addFieldActions(viewModel.fields)
        on(.open.hinted("post"), when: { viewModel.hasPost }, perform: viewModel.openPostPressed)
        addItemActions(viewModel.actions.common, hintsEditWhen: { viewModel.isWritable })
        addUndo(viewModel.undo)
        addLinkActions(viewModel.links)
        addStepping(viewModel.item)
    }
}
