import PosternKit
import PosternViewModels

/// Logging in.
final class AccountCoordinator: Coordinator {
    private let dependencies: Dependencies

    init(_ dependencies: Dependencies) {
        self.dependencies = dependencies
    }

    override func start() {
        let viewModel = AccountFlow.logIn.makeViewModel(offersDemo: dependencies.workspace.state.offersDemo)
        viewModel.onSubmit = { [dependencies] values in
            _ = try await AccountFlow.logIn.submit(values, to: dependencies.accounts)
            dependencies.workspace.refresh()
        }
        setRoot(FormScreen(form: viewModel))
    }
}
