import PosternKit
import PosternViewModels

/// The details of a new account.
final class SignUpScreen: FormScreen {
    init(_ viewModel: SignUpViewModel) {
        super.init(form: viewModel)
    }
}
