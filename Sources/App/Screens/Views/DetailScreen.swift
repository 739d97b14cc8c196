import PosternKit
import PosternViewModels

/// One item in a pager.
class DetailScreen: Screen {
    /// Longer lines are tiring to read.
    private static let textWidth: Int = 100

    init<Content>(detail viewModel: DetailViewModel<Content>) {
        let pager = Pager(viewModel.$paragraphs)
        super.init(viewModel: viewModel, content: pager.padded(horizontal: 2, maximumWidth: Self.textWidth))
        titleBar.status = viewModel.$place
        position = pager.$position
        onMovement(hint: "scroll", perform: pager.move)
    }
}

final class PostDetailScreen: DetailScreen {
    init(_ viewModel: PostDetailViewModel) {
        super.init(detail: viewModel)
    }
}

final class TodoDetailScreen: DetailScreen {
    init(_ viewModel: TodoDetailViewModel) {
        super.init(detail: viewModel)
        on(.tick, perform: viewModel.tickPressed)
    }
}
