import PosternKit
import PosternViewModels
import PosternWording

/// A to-do's fields, notes and subtasks, in a pager.
final class TodoDetailScreen: Screen {
    init(_ viewModel: TodoDetailViewModel) {
        let pager = Pager(viewModel.$paragraphs, document: viewModel.item.$id)
        super.init(viewModel: viewModel, content: pager.asReadingColumn)
        titleBar.status = viewModel.$accountName

        pager.declareReadingKeys(on: self, heading: viewModel.$heading)
        viewModel.actions.declareKeys(on: self, isWritable: { viewModel.isWritable })
        viewModel.fields.declareKeys(on: self)
        on(.open.hinted("post"), when: { viewModel.hasPost }, perform: viewModel.openPostPressed)
        viewModel.actions.common.declareKeys(on: self, hintsEditWhen: { viewModel.isWritable })
        viewModel.undo.declareKeys(on: self)
        viewModel.links.declareKeys(on: self)
        viewModel.item.declareKeys(on: self)
    }
}
