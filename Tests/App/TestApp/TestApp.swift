import Foundation
import PosternFeedBackend
import PosternHTTP
import PosternModel
import PosternPresentation
import PosternREST
import PosternServices
import PosternStore
import PosternSystem
import PosternTestSupport
import Testing

/// Postern's services on a real database in a folder of its own, at noon UTC on Friday 15 January 2027.
@MainActor
public final class TestApp {
    public nonisolated static let now = Date(timeIntervalSince1970: 1_800_014_400)

    public let folder: TemporaryFolder
    public let clock: FixedClock
    public let store: Store
    public let services: Services
    public let settings: Settings
    /// The local account that ``with(posts:todos:zone:)`` made.
    public private(set) var account = AccountID(rawValue: 0)

    /// Nobody is logged in.
    public init(
        folder: TemporaryFolder? = nil, limits: CurlClient.Limits = .init(), zone: TimeZone = .gmt,
        editor: String = "sed -i s/old/new/"
    ) throws {
        self.folder = try folder ?? TemporaryFolder()
        clock = FixedClock(now: Self.now, timeZone: zone)
        store = try Store(folder: self.folder.path) { [clock, folder = self.folder] in
            // The folder must last as long as any screen uses the store.
            withExtendedLifetime(folder) { clock.now }
        }
        services = Services(
            store: store, clock: clock,
            providers: [RESTProvider(client: LoopbackClient(limits: limits), pairing: [:])],
            feedProvider: WebFeedProvider { LoopbackClient(limits: limits) },
            keyring: Keyring(service: "test", folder: store.folder, environment: ["PATH": store.folder]),
            desktop: Desktop(environment: ["EDITOR": editor, "BROWSER": "true"]),
            downloader: AnonymousDownloader(client: LoopbackClient(limits: AnonymousDownloader.limits)),
            hasher: .weakest)
        settings = Settings(appID: AppID(name: "postern", environment: ["POSTERN_HOME": self.folder.path]))
        try services.workspace.open()
    }

    /// `sam` is logged in to a local account that holds these. Their ids count from 1.
    public static func with(posts: [PostContent] = [], todos: [TodoContent] = [], zone: TimeZone = .gmt) async throws
        -> TestApp
    {
        let app = try TestApp(zone: zone)
        let outcome = try await app.services.accounts.register(LoginRequest(user: "sam"), email: "sam@example.org") {
            "correct horse"
        }
        app.account = try #require(outcome.login).account.id
        try await app.write { [account = app.account] transaction in
            for post in posts { try transaction.items.add(post, to: account) }
            for todo in todos { try transaction.items.add(todo, to: account) }
        }
        return app
    }

    public var state: WorkspaceState { services.workspace.state }
    /// The accounts whose items the lists show.
    public var visible: [AccountID] { state.scope.visible }

    /// Changes the store as another process would, and returns when every observed query shows it.
    @discardableResult
    public func write<Value: Sendable>(_ body: @escaping @Sendable (Transaction) throws -> Value) async throws -> Value
    {
        let value = try await store.write(body)
        await services.workspace.refresh()
        return value
    }

    /// Logs in to a loopback server as well, and syncs.
    @discardableResult
    public func connect(posts: String = "[]", todos: String = "[]", comments: String = "[]") async throws -> RESTServer
    {
        let users =
            #"[{"id": 1, "name": "Sam Ito", "email": "sam@example.org", "password": "open sesame"}, {"id": 2, "name": "Eve Holt"}]"#
        let server = try RESTServer(
            .jsonServerAuth(guarded: ["posts"]),
            seed: #"{"users": \#(users), "posts": \#(posts), "todos": \#(todos), "comments": \#(comments)}"#)
        let request = LoginRequest(server: server.url, user: "sam@example.org")
        try await services.sync.sync(services.accounts.logIn(request, password: "open sesame").account)
        await services.workspace.refresh()
        return server
    }

    /// Logs in to an account whose server keeps drafts and comments but no to-dos. It is never synced: what its server
    /// says is put straight into the store.
    public func addBlog() async throws -> Account {
        try await write { transaction in
            let id = try transaction.accounts.add(kind: .wordpress, user: "sam", name: "blog").id
            try transaction.accounts.logIn(id, stays: true)
            return try transaction.accounts.change(id) {
                $0.connection = Connection(server: "https://blog.example")
                $0.capabilities = Capabilities(
                    [
                        .post: .init(fields: [.title, .status, .link], serverSetFields: [.link], isWritable: true),
                        .comment: .init(fields: [.post, .body, .status], isWritable: true),
                    ], moderatesComments: true)
            }
        }
    }

    public func drafts() throws -> [Draft] { try store.read { try $0.drafts.all(in: [account]) } }

    /// With the pages.
    public func posts() throws -> [Post] { try items(of: .posts(in: visible).includingPages()) }

    public func todos() throws -> [Todo] { try items(of: .todos(in: visible, includingCompleted: true)) }

    private func items<Row>(of listing: Listing<Row>) throws -> [Item<Row.Content>] {
        try store.read { reader in
            var items: [Item<Row.Content>] = []
            try reader.listings.forEachItem(of: listing) { items.append($0) }
            return items
        }
    }
}
