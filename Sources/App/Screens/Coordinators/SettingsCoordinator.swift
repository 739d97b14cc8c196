import PosternKit
import PosternViewModels

/// The settings.
final class SettingsCoordinator: Coordinator {
    private let dependencies: Dependencies
    private let onAccountsChosen: @MainActor () -> Void

    init(_ dependencies: Dependencies, onAccountsChosen: @escaping @MainActor () -> Void) {
        self.dependencies = dependencies
        self.onAccountsChosen = onAccountsChosen
    }

    override func start() {
        push(
            SettingsScreen(
                SettingsViewModel(rows: SettingsRow.postern(onAccountsChosen: onAccountsChosen), needs: dependencies)))
    }
}
