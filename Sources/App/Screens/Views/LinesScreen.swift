import PosternKit
import PosternViewModels

/// A short list, with more about the selection beneath it.
class LinesScreen: Screen {
    /// - Parameter layout: Places the list. By default it stands above the view model's detail.
    init<Value>(lines viewModel: LinesViewModel<Value>, layout: ((any View) -> any View)? = nil) {
        let list = ListView(viewModel.list, emptyText: viewModel.emptyText) {
            StandardRow($0).withIcon($0).withColumns($0)
        }
        super.init(viewModel: viewModel)
        if let layout {
            content = layout(list)
        } else {
            let detail = Pager(viewModel.$detail, document: viewModel.list.selectedRow.map { $0?.id })
            let both = Stack(
                .vertical, [.flexible(list, weight: 2), .fixed(1, Divider()), .flexible(detail.padded(horizontal: 1))])
            viewModel.list.selectedRow.map { $0 == nil }.observe { [weak self] isEmpty in
                self?.content = isEmpty ? list : both
            }.store(in: subscriptions)
        }
        position = viewModel.list.position
        onMovement(perform: viewModel.list.move)
    }
}

final class AuthorsScreen: LinesScreen {
    init(_ viewModel: AuthorsViewModel) {
        super.init(lines: viewModel) { $0 }
        on(.open.hinted("posts"), when: { viewModel.hasSelection }, perform: viewModel.openPressed)
    }
}

final class AccountsScreen: LinesScreen {
    init(_ viewModel: AccountsViewModel) {
        super.init(lines: viewModel)
        // The hints need the room more than so short a list needs its position.
        position = Observable("")
        on(.open.hinted("log in"), when: { viewModel.needsLogin }, perform: viewModel.logInPressed)
        on(.open.hinted("show all"), when: { viewModel.isNarrowed }, perform: viewModel.narrowPressed)
        on(.open.hinted("only this"), perform: viewModel.narrowPressed)
        on(.new.hinted("add"), perform: viewModel.addPressed)
        on(.edit.hinted("rename"), perform: viewModel.renamePressed)
        on(.logOut, when: { viewModel.isLoggedIn }, perform: viewModel.logOutPressed)
        on(.delete.hinted("remove"), perform: viewModel.removePressed)
    }
}

final class CommentsScreen: LinesScreen {
    init(_ viewModel: CommentsViewModel) {
        super.init(lines: viewModel)
        on(
            .approve.hinted("hold"), when: { viewModel.canModerate && viewModel.isApproved },
            perform: viewModel.approvePressed)
        on(.approve, when: { viewModel.canModerate }, perform: viewModel.approvePressed)
        on(.spam, when: { viewModel.canModerate }, perform: viewModel.spamPressed)
        on(.delete.hinted("trash"), when: { viewModel.canModerate }, perform: viewModel.deletePressed)
        on(.reply.hinted("reply"), when: { viewModel.canReply }, perform: viewModel.replyPressed)
        addUndo(viewModel)
    }
}

final class ChangesScreen: LinesScreen {
    init(_ viewModel: ChangesViewModel) {
        super.init(lines: viewModel)
        on(.open.hinted("resolve"), when: { viewModel.isConflict }, perform: viewModel.openPressed)
        on(.open, when: { viewModel.canOpen }, perform: viewModel.openPressed)
        on(.retry, when: { viewModel.canRetry }, perform: viewModel.retryPressed)
        on(.delete.hinted("discard mine"), when: { viewModel.hasItem }, perform: viewModel.discardPressed)
        addUndo(viewModel)
    }
}
