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
        let item = viewModel.item
        pager.declareReadingKeys(on: self, heading: viewModel.$heading)
        on(
            .scrollOn.hinted("next unread"), when: { item.hasNeighbors && pager.isAtEnd },
            perform: item.nextUnreadPressed)
        on(.scrollOn.hinted("page")) { pager.move(.pageDown) }
        on(.scrollBack) { pager.move(.pageUp) }
        on(.nextUnread, when: { item.hasNeighbors }, perform: item.nextUnreadPressed)
        viewModel.articles.declareKeys(
            on: self, hintsFullTextWhen: { viewModel.isSummary }, hintsPlayWhen: { viewModel.isPlayable })
        viewModel.actions.declareKeys(on: self)
        on(.reply.hinted("reply"), when: { common.hasTarget && !viewModel.isArticle }, perform: viewModel.replyPressed)
        on(.showComments, when: { common.hasTarget && !viewModel.isArticle }, perform: viewModel.commentsPressed)
        common.declareKeys(on: self, hintsEditWhen: { viewModel.isWritable })
        viewModel.undo.declareKeys(on: self)
        viewModel.links.declareKeys(on: self)
        on(.showPicture, when: { viewModel.pictures.hasPictures }, perform: viewModel.pictures.showPressed)
        item.declareKeys(on: self)
    }
}
