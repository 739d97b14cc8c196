import PosternAccounts
import PosternBackends
import PosternPresentation
import PosternStore
import PosternViewModels

extension Dependencies {
    /// The composition root: the one place that names the real clock, files and network.
    @MainActor
    static func live() throws -> Dependencies {
        let appID = AppID(name: "postern")
        let clock = SystemClock()
        let store = try Store(folder: appID.dataDirectory) { clock.now }
        let client = CurlClient(userAgent: "\(appID.name)/\(Postern.version)")
        let accounts = AccountService(
            store: store, providers: [WordPressProvider(client: client), RESTProvider(client: client)])
        return Dependencies(appID: appID, clock: clock, store: store, accounts: accounts)
    }
}
