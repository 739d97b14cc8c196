import PosternKit
import PosternViewModels

/// The text of an item that one side edited and the other deleted.
final class DisputedDeletionScreen: Screen {
    init(_ viewModel: DisputedDeletionViewModel) {
        let pager = Pager(viewModel.$paragraphs)
        super.init(viewModel: viewModel, content: pager.asReadingColumn)

        on(.open.hinted("keep or delete"), perform: viewModel.decidePressed)
        drive(pager)
    }
}
