import FoundationEssentials
import PosternAccounts
import PosternCalDAV
import PosternHTTP
import PosternPresentation
import PosternREST
import PosternStore
import PosternSync
import PosternSystem
import PosternViewModels
import PosternWordPress

extension Dependencies {
    /// The composition root: the one place that names the real clock, files and network.
    @MainActor
    static func live(isFullScreen: Bool, log: Log?) throws -> Dependencies {
        let appID = Postern.appID
        let clock = SystemClock()
        let store = try Store(folder: appID.dataDirectory) { clock.now }
        let curl = CurlClient(userAgent: "\(appID.name)/\(Postern.version)")
        let client: any HTTPClient = log.map { LoggingClient(client: curl, log: $0) } ?? curl
        let providers: [any Provider] = [
            WordPressProvider(client: client), CalDAVProvider(client: client) { clock.now },
            RESTProvider(client: client),
        ]
        let environment = ProcessInfo.processInfo.environment
        let keyring = Keyring(appID: appID)
        let accounts = AccountService(store: store, providers: providers, keyring: keyring, mayPrompt: !isFullScreen)
        return Dependencies(
            appID: appID, clock: clock, store: store, accounts: accounts, desktop: Desktop(environment: environment))
    }
}

extension Keyring {
    init(appID: AppID) {
        self.init(
            service: appID.name, folder: URL(filePath: appID.dataDirectory).standardized.absoluteURL.path,
            environment: ProcessInfo.processInfo.environment)
    }
}
