import FoundationEssentials
import PosternCalDAV
import PosternFeedBackend
import PosternHTTP
import PosternPresentation
import PosternREST
import PosternServices
import PosternStore
import PosternSync
import PosternSystem
import PosternWordPress

extension Services {
    /// The composition root: the one place that names the real clock, files and network.
    @MainActor
    static func live(isFullScreen: Bool, log: Log?) throws -> Services {
        let appID = Postern.appID
        let clock = SystemClock()
        @Sendable func makeClient(limits: CurlClient.Limits) -> any HTTPClient {
            let curl = CurlClient(userAgent: "\(appID.name)/\(Postern.version)", limits: limits)
            return log.map { LoggingClient(client: curl, log: $0) } ?? curl
        }
        let client = makeClient(limits: CurlClient.Limits())
        let providers: [any Provider] = [
            WordPressProvider(client: client),
            CalDAVProvider(client: client) { clock.now },
            RESTProvider(client: client),
        ]
        return Services(
            store: try Store(folder: appID.dataDirectory, upgrade: .fromCalendarText) { clock.now }, clock: clock,
            providers: providers,
            feedProvider: WebFeedProvider { makeClient(limits: WebFeedProvider.limits) },
            keyring: Keyring(appID: appID), desktop: Desktop(environment: ProcessInfo.processInfo.environment),
            downloader: AnonymousDownloader(client: makeClient(limits: AnonymousDownloader.limits)),
            mayPrompt: !isFullScreen)
    }
}

extension Keyring {
    init(appID: AppID) {
        self.init(
            service: appID.name, folder: URL(filePath: appID.dataDirectory).standardized.absoluteURL.path,
            environment: ProcessInfo.processInfo.environment)
    }
}
