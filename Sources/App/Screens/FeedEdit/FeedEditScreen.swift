import PosternKit
import PosternViewModels

/// The settings of one feed.
final class FeedEditScreen: FormScreen {
    init(_ viewModel: FeedEditViewModel) {
        super.init(form: viewModel)
    }
}
