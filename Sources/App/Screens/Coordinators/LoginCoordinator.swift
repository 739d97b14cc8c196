import PosternKit
import PosternModel
import PosternViewModels

/// Logging in, signing up and resetting a password.
final class LoginCoordinator: Coordinator {
    enum Purpose {
        /// Nobody is logged in, so the login screen is the only one.
        case firstAccount
        case anotherAccount
        /// A known account needs its password.
        case relogin(Account)
    }

    private let purpose: Purpose
    private let dependencies: Dependencies

    init(_ purpose: Purpose, dependencies: Dependencies) {
        self.purpose = purpose
        self.dependencies = dependencies
    }

    override func start() {
        switch purpose {
        case .firstAccount: setRoot(makeLogin())
        case .anotherAccount: push(makeLogin())
        case .relogin(let account): showRelogin(to: account)
        }
    }

    private func makeLogin() -> Screen {
        let viewModel = LoginViewModel(needs: dependencies)
        viewModel.onRoute { [weak self] route in
            switch route {
            case .loggedIn: self?.didLogIn()
            case .signUp(let values): self?.showSignUp(with: values)
            case .forgotPassword(let values): self?.showForgotPassword(with: values)
            case .follow(let address): self?.showFollow(address)
            }
        }
        return LoginScreen(viewModel).showing(dependencies.notices)
    }

    private func showSignUp(with values: FormValues) {
        let viewModel = SignUpViewModel(values: values, needs: dependencies)
        viewModel.onRoute { [weak self] in self?.follow($0) }
        push(SignUpScreen(viewModel))
    }

    private func showForgotPassword(with values: FormValues) {
        let viewModel = ForgotPasswordViewModel(values: values, needs: dependencies)
        viewModel.onRoute { [weak self] in self?.follow($0) }
        push(ForgotPasswordScreen(viewModel))
    }

    private func follow(_ route: AccountForm.Route) {
        switch route {
        case .loggedIn: didLogIn()
        case .mailSent: pop()
        }
    }

    private func showFollow(_ address: String) {
        let coordinator = FeedCoordinator(.follow(address: address, folder: nil), dependencies: dependencies) {
            [weak self] _ in self?.didLogIn()
        }
        start(child: coordinator)
    }

    private func showRelogin(to account: Account) {
        let viewModel = ReloginViewModel(account: account, needs: dependencies)
        viewModel.onRoute { [weak self] route in
            switch route {
            case .loggedIn: self?.didLogIn()
            }
        }
        push(ReloginScreen(viewModel))
    }

    private func didLogIn() {
        switch purpose {
        // The app's coordinator replaces the only screen. Finishing here would leave none, and end the app.
        case .firstAccount: break
        case .anotherAccount, .relogin: finish()
        }
    }
}
