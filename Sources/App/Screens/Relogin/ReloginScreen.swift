import PosternKit
import PosternViewModels

/// The password of an account that Postern already knows.
final class ReloginScreen: FormScreen {
    init(_ viewModel: ReloginViewModel) {
        super.init(form: viewModel)
    }
}
