import PosternKit
import PosternViewModels

/// The address of a feed or a site to follow.
final class FollowScreen: FormScreen {
    init(_ viewModel: FollowViewModel) {
        super.init(form: viewModel)
    }
}
