import PosternKit
import PosternViewModels
import PosternWording

/// A post and its comments, in a pager.
final class PostDetailScreen: Screen {
    init(_ viewModel: PostDetailViewModel) {
        let pager = Pager(viewModel.$paragraphs, document: viewModel.item.$id)
        super.init(viewModel: viewModel, content: pager.asReadingColumn)
        titleBar.status = viewModel.$accountName

        let common = viewModel.actions.common
        drive(pager)
        addPostActions(viewModel.actions)
        on(.reply.hinted("reply"), when: { common.hasTarget }, perform: viewModel.replyPressed)
        on(.showComments, when: { common.hasTarget }, perform: viewModel.commentsPressed)
        addItemActions(common, hintsEditWhen: { viewModel.isWritable })
        addUndo(viewModel.undo)
        addLinkActions(viewModel.links)
        addStepping(viewModel.item)
    }
}
