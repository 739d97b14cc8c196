import PosternKit
import PosternServices
import PosternViewModels

/// The root of the tree: the workspace while any account is logged in, and the login screen otherwise.
public final class AppCoordinator: Coordinator {
    private let services: Services
    private let settings: Settings
    private let player: String?
    private var subscription: Subscription?

    /// The workspace in `services` must be open.
    public init(services: Services, settings: Settings, player: String? = nil) {
        self.services = services
        self.settings = settings
        self.player = player
    }

    public override func start() {
        let dependencies = Dependencies(
            services: services, settings: settings, keyMap: application?.keyMap ?? KeyMap(), player: player,
            terminal: ApplicationTerminal(application: application))
        // Following the store, rather than the login screen, also covers a login or logout in another terminal.
        subscription = services.workspace.scope.map(\.loggedIn.isEmpty).observe { [weak self] isLoggedOut in
            if isLoggedOut {
                self?.start(child: LoginCoordinator(.firstAccount, dependencies: dependencies))
            } else {
                self?.start(child: WorkspaceCoordinator(dependencies: dependencies))
            }
        }
    }
}
