import PosternAccounts
import PosternPresentation
import PosternStore
import PosternSystem

public protocol HasAccounts {
    var accounts: AccountService { get }
}

public protocol HasWorkspace {
    var workspace: Workspace { get }
}

public protocol HasSyncMonitor {
    var syncMonitor: SyncMonitor { get }
}

public protocol HasDesktop {
    var desktop: Desktop { get }
}

/// Everything that the app is made of. Each view model asks for only the part that it uses.
public struct Dependencies: HasAppID, HasClock, HasSettings, HasKeyMap, HasAccounts, HasWorkspace, HasSyncMonitor,
    HasDesktop
{
    public let appID: AppID
    public let clock: any WallClock
    public let settings: Settings
    public let configuration: Configuration
    public let store: Store
    public let accounts: AccountService
    public let desktop: Desktop
    public let workspace: Workspace
    public let syncMonitor: SyncMonitor

    @MainActor
    public init(appID: AppID, clock: any WallClock, store: Store, accounts: AccountService, desktop: Desktop) {
        self.appID = appID
        self.clock = clock
        self.store = store
        self.accounts = accounts
        self.desktop = desktop
        settings = Settings(appID: appID)
        configuration = Configuration(appID: appID, actions: Action.postern)
        workspace = Workspace(store: store, clock: clock)
        syncMonitor = SyncMonitor(
            accounts: accounts, workspace: workspace, clock: clock, interval: settings.observable(.syncInterval))
    }

    public var keyMap: KeyMap { configuration.keyMap }
}
