import PosternKit
import PosternViewModels

/// A row for each author.
final class AuthorsScreen: Screen {
    init(_ viewModel: AuthorsViewModel) {
        let list = ListView(viewModel.list, emptyText: viewModel.emptyText, row: StandardRow.init(line:))
        super.init(viewModel: viewModel, content: list)
        position = viewModel.list.position

        onMovement(perform: viewModel.list.move)
        on(.open.hinted("posts"), when: { viewModel.hasSelection }, perform: viewModel.openPressed)
    }
}
