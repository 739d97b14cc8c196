import PosternKit
import PosternViewModels
import PosternWording

/// A row for each comment, above the whole of the selected one.
final class CommentsScreen: Screen {
    init(_ viewModel: CommentsViewModel) {
        let content = ListAndDetail(
            viewModel.list, detail: viewModel.$detail, emptyText: viewModel.emptyText, shares: (1, 1),
            row: StandardRow.init(line:))
        super.init(viewModel: viewModel, content: content)
        position = viewModel.list.position

        onMovement(perform: viewModel.list.move)
        on(
            .approve.hinted("hold"), when: { viewModel.canModerate && viewModel.isApproved },
            perform: viewModel.holdPressed)
        on(.approve, when: { viewModel.canModerate }, perform: viewModel.approvePressed)
        on(.spam, when: { viewModel.canModerate }, perform: viewModel.spamPressed)
        on(.delete.hinted("trash"), when: { viewModel.canModerate }, perform: viewModel.trashPressed)
        on(.reply.hinted("reply"), when: { viewModel.canReply }, perform: viewModel.replyPressed)
        on(.markAllRead, when: { viewModel.isInbox }, perform: viewModel.markAllReadPressed)
        viewModel.undo.declareKeys(on: self)
    }
}
