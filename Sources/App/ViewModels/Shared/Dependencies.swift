import PosternAccounts
import PosternPresentation
import PosternStore
import PosternSync

public protocol HasAccounts {
    var accounts: AccountService { get }
}

public protocol HasWorkspace {
    var workspace: Workspace { get }
}

public protocol HasSyncMonitor {
    var syncMonitor: SyncMonitor { get }
}

/// Everything that the app is made of. Each view model asks for only the part that it uses.
public struct Dependencies: HasAppID, HasClock, HasAccounts, HasWorkspace, HasSyncMonitor {
    public let appID: AppID
    public let clock: any WallClock
    public let store: Store
    public let accounts: AccountService
    public let engine: SyncEngine
    public let workspace: Workspace
    public let syncMonitor: SyncMonitor

    @MainActor
    public init(appID: AppID, clock: any WallClock, store: Store, accounts: AccountService) {
        self.appID = appID
        self.clock = clock
        self.store = store
        self.accounts = accounts
        engine = SyncEngine(store: store, backends: accounts)
        workspace = Workspace(store: store)
        syncMonitor = SyncMonitor(engine: engine, workspace: workspace)
    }
}
