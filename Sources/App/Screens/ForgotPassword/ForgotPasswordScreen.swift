import PosternKit
import PosternViewModels

/// An e-mail address and, for an account on this computer, its recovery code and new password.
final class ForgotPasswordScreen: FormScreen {
    init(_ viewModel: ForgotPasswordViewModel) {
        super.init(form: viewModel)
    }
}
