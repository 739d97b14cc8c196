import PosternKit
import PosternModel
import PosternViewModels

/// One item in a pager.
class DetailScreen: Screen {
    /// Longer lines are tiring to read.
    private static let textWidth: Int = 100

    init<Content>(detail viewModel: DetailViewModel<Content>, ownActions: (Screen) -> Void) {
        let pager = Pager(viewModel.$paragraphs, document: viewModel.$id)
        super.init(viewModel: viewModel, content: pager.padded(horizontal: 2, maximumWidth: Self.textWidth))
        titleBar.status = viewModel.$place
        drive(pager)
        ownActions(self)
        addItemActions(viewModel, editHint: "edit")
        on(.openLink, when: { viewModel.hasLinks }, perform: viewModel.openLinkPressed)
        on(.copyLink, when: { viewModel.hasLinks }, perform: viewModel.copyLinkPressed)
        on(.nextItem, when: { viewModel.neighbor != nil }, perform: { viewModel.step(.down) })
        on(.previousItem, when: { viewModel.neighbor != nil }, perform: { viewModel.step(.up) })
    }
}

final class PostDetailScreen: DetailScreen {
    init(_ viewModel: DetailViewModel<PostContent>) {
        super.init(detail: viewModel) { screen in
            screen.addPostActions(viewModel)
            screen.on(.reply.hinted("reply"), when: { viewModel.hasTarget }, perform: viewModel.replyPressed)
            screen.on(.showComments, when: { viewModel.hasTarget }, perform: viewModel.commentsPressed)
        }
    }
}

final class TodoDetailScreen: DetailScreen {
    init(_ viewModel: DetailViewModel<TodoContent>) {
        super.init(detail: viewModel) { screen in
            screen.addTodoActions(viewModel)
            screen.on(.open.hinted("post"), when: { viewModel.hasSource }, perform: viewModel.openSourcePressed)
        }
    }
}
