import PosternKit
import PosternViewModels

/// The root of the tree: the workspace while any account is logged in, and the account flow otherwise.
public final class AppCoordinator: Coordinator {
    private let dependencies: Dependencies
    private var subscription: Subscription?

    /// The workspace in `dependencies` must be open.
    public init(dependencies: Dependencies) {
        self.dependencies = dependencies
    }

    public override func start() {
        // Following the store, rather than the login form, also covers a login or logout in another terminal.
        subscription = dependencies.workspace.$state.map(\.accounts.isEmpty).observe { [weak self] isLoggedOut in
            guard let self else { return }
            start(
                child: isLoggedOut ? AccountCoordinator(dependencies, isRoot: true) : WorkspaceCoordinator(dependencies)
            )
        }
    }
}
