import PosternKit
import PosternViewModels
import PosternWording

/// Server, user and password, with the ways to sign up and to reset a password.
///
/// The kit's form screen makes a control for each of the view model's fields, and binds the two both ways.
final class LoginScreen: FormScreen {
    init(_ viewModel: LoginViewModel) {
        super.init(form: viewModel)
        on(.takeTour, hintedWhen: { viewModel.offersTour }, perform: viewModel.tourPressed)
        on(.follow.hinted(nil), perform: viewModel.followPressed)
    }
}
