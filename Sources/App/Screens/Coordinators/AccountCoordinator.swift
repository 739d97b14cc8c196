import PosternAccounts
import PosternKit
import PosternViewModels

/// Logging in, signing up and resetting a password.
final class AccountCoordinator: Coordinator {
    /// Called when an account has been logged in to.
    var onAdmitted: (@MainActor (Admission) -> Void)?
    private let dependencies: Dependencies
    private let flow: AccountFlow
    private let isRoot: Bool

    init(_ dependencies: Dependencies, flow: AccountFlow = .logIn, isRoot: Bool) {
        self.dependencies = dependencies
        self.flow = flow
        self.isRoot = isRoot
    }

    override func start() {
        let screen = screen(for: flow, after: nil)
        if isRoot { setRoot(screen) } else { push(screen) }
    }

    private func screen(for flow: AccountFlow, after earlier: FormValues?) -> Screen {
        let viewModel = flow.makeViewModel(after: earlier, needs: dependencies)
        viewModel.onButtonPressed = { [weak self, weak viewModel] title in
            guard let self, let next = AccountFlow.others.first(where: { $0.title == title }) else { return }
            push(screen(for: next, after: viewModel?.values))
        }
        viewModel.onSubmit = { [weak self, weak viewModel] values in
            guard let self, let viewModel, let application else { return }
            let outcome = try await flow.submit(values, from: viewModel, to: dependencies.accounts) {
                [dependencies] command in
                try await application.withTerminalReleased { try await dependencies.accounts.password(from: command) }
            }
            guard let outcome else { return }
            if let admission = outcome.admission {
                dependencies.workspace.refresh()
                if !isRoot { finish() }
                onAdmitted?(admission)
            } else {
                pop()
            }
            // The first login replaces every screen, this coordinator's too.
            if let top = application.topViewModel {
                outcome.tell(on: top) { [weak application] in application?.copy($0) }
            }
        }
        return FormScreen(form: viewModel)
    }
}

extension Application {
    var topViewModel: ViewModel? { screens.last?.viewModel }
}
