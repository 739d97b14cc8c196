import PosternKit
import PosternViewModels
import PosternWording

/// The kit's settings screen with Postern's rows, one of which leads to the accounts.
final class SettingsCoordinator: Coordinator {
    private let dependencies: Dependencies

    init(dependencies: Dependencies) {
        self.dependencies = dependencies
    }

    override func start() {
        let accounts = SettingsRow.link("Accounts", icon: "@") { [weak self] in self?.showAccounts() }
        push(SettingsScreen(SettingsViewModel(rows: SettingsRow.postern + [accounts], needs: dependencies)))
    }

    private func showAccounts() {
        start(child: AccountsCoordinator(dependencies: dependencies))
    }
}
