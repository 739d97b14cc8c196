import PosternKit
import PosternViewModels

/// The list of accounts, and logging in to one more.
final class AccountsCoordinator: Coordinator {
    private let dependencies: Dependencies

    init(dependencies: Dependencies) {
        self.dependencies = dependencies
    }

    override func start() {
        let viewModel = AccountsViewModel(needs: dependencies)
        viewModel.onRoute { [weak self] route in
            switch route {
            case .addAccount: self?.showLogin(.anotherAccount)
            case .relogin(let account): self?.showLogin(.relogin(account))
            case .close: self?.finish()
            }
        }
        push(AccountsScreen(viewModel).showing(dependencies.notices))
    }

    private func showLogin(_ purpose: LoginCoordinator.Purpose) {
        start(child: LoginCoordinator(purpose, dependencies: dependencies))
    }
}
