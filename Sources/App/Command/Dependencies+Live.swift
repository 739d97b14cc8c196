import FoundationEssentials
import PosternAccounts
import PosternBackends
import PosternPresentation
import PosternStore
import PosternSync
import PosternSystem
import PosternViewModels

extension Dependencies {
    /// The composition root: the one place that names the real clock, files and network.
    @MainActor
    static func live(isFullScreen: Bool) throws -> Dependencies {
        let appID = Postern.appID
        let clock = SystemClock()
        let store = try Store(folder: appID.dataDirectory) { clock.now }
        let client = CurlClient(userAgent: "\(appID.name)/\(Postern.version)")
        let providers: [any Provider] = [
            WordPressProvider(client: client), CalDAVProvider(client: client) { clock.now },
            RESTProvider(client: client),
        ]
        let environment = ProcessInfo.processInfo.environment
        let keyring = Keyring(
            service: appID.name, folder: URL(filePath: store.folder).standardized.absoluteURL.path,
            environment: environment)
        let accounts = AccountService(store: store, providers: providers, keyring: keyring, mayPrompt: !isFullScreen)
        return Dependencies(
            appID: appID, clock: clock, store: store, accounts: accounts, desktop: Desktop(environment: environment))
    }
}
