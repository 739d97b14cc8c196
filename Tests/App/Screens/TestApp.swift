import Foundation
import PosternAccounts
import PosternHTTP
import PosternKit
import PosternKitTesting
import PosternModel
import PosternREST
import PosternScreens
import PosternStore
import PosternSystem
import PosternTestSupport
import PosternViewModels
import Testing

/// Postern on a real database in a folder of its own, at noon UTC on Friday 15 January 2027.
@MainActor
final class TestApp {
    nonisolated static let now = Date(timeIntervalSince1970: 1_800_014_400)

    let folder: TemporaryFolder
    let clock: FixedClock
    let dependencies: Dependencies
    private(set) var account = AccountID(rawValue: 0)

    var store: Store { dependencies.store }

    /// Nobody is logged in.
    init(
        folder: TemporaryFolder? = nil, limits: CurlClient.Limits = .init(), zone: TimeZone = .gmt,
        editor: String = "sed -i s/old/new/"
    ) throws {
        self.folder = try folder ?? TemporaryFolder()
        clock = FixedClock(now: Self.now, timeZone: zone)
        let store = try Store(folder: self.folder.path) { [clock, folder = self.folder] in
            // The folder must last as long as any screen uses the store.
            withExtendedLifetime(folder) { clock.now }
        }
        let rest = RESTProvider(client: CurlClient(userAgent: "test", limits: limits), pairing: [:])
        dependencies = Dependencies(
            appID: AppID(name: "postern", environment: ["POSTERN_HOME": self.folder.path]),
            clock: clock, store: store,
            accounts: AccountService(
                store: store, providers: [rest],
                keyring: Keyring(service: "test", folder: store.folder, environment: ["PATH": store.folder]),
                hasher: .weakest), desktop: Desktop(environment: ["EDITOR": editor, "BROWSER": "true"]))
        try dependencies.workspace.open()
    }

    /// `sam` is logged in to a local account that holds these.
    static func with(posts: [PostContent] = [], todos: [TodoContent] = [], zone: TimeZone = .gmt) async throws
        -> TestApp
    {
        let app = try TestApp(zone: zone)
        app.account = try #require(
            await app.dependencies.accounts.register(LoginRequest(user: "sam"), email: "sam@example.org") {
                "correct horse"
            }.admission
        ).account.id
        try await app.dependencies.workspace.write { [account = app.account] transaction in
            for post in posts { try transaction.items.add(post, to: account) }
            for todo in todos { try transaction.items.add(todo, to: account) }
        }
        return app
    }

    /// Logs in to a loopback server as well, and syncs.
    @discardableResult
    func connect(posts: String = "[]", todos: String = "[]", comments: String = "[]") async throws -> RESTServer {
        let users =
            #"[{"id": 1, "name": "Sam Ito", "email": "sam@example.org", "password": "open sesame"}, {"id": 2, "name": "Eve Holt"}]"#
        let server = try RESTServer(
            .jsonServerAuth(guarded: ["posts"]),
            seed: #"{"users": \#(users), "posts": \#(posts), "todos": \#(todos), "comments": \#(comments)}"#)
        let request = LoginRequest(server: server.url, user: "sam@example.org")
        _ = try await dependencies.accounts.sync(dependencies.accounts.logIn(request, password: "open sesame").account)
        dependencies.workspace.refresh()
        return server
    }

    /// Starts the screens, and waits for the sync that they begin with.
    func start(columns: Int = 80, rows: Int = 24) async -> Driver {
        let driver = await Driver(
            root: AppCoordinator(dependencies: dependencies), columns: columns, rows: rows,
            settings: dependencies.settings, configuration: dependencies.configuration)
        await finishSyncing(driver)
        return driver
    }

    /// Ends the screens with no chance to save, and waits until their drafts are free.
    func quit(_ driver: Driver) async throws {
        driver.terminal.send([.end(signal: SIGHUP)])
        let left = try drafts()
        await driver.wait { left.allSatisfy { DraftClaim($0, in: store) != nil } }
        await dependencies.workspace.close()
    }

    func finishSyncing(_ driver: Driver) async {
        await driver.wait { dependencies.syncMonitor.progress == nil }
    }

    func drafts() throws -> [Draft] { try store.read { try $0.drafts.all(in: [account]) } }

    func posts() throws -> [Post] { try items(of: .posts(in: dependencies.workspace.scope)) }

    func todos() throws -> [Todo] { try items(of: .todos(in: dependencies.workspace.scope, includingCompleted: true)) }

    private func items<Row>(of listing: Listing<Row>) throws -> [Item<Row.Content>] {
        try store.read { reader in
            var items: [Item<Row.Content>] = []
            try reader.listings.forEachItem(of: listing) { items.append($0) }
            return items
        }
    }
}

extension Driver {
    /// The screen as running text, so that a message can be found however it was wrapped.
    var words: String {
        screen.split { $0.isWhitespace || "│╭╮╰╯─".contains($0) }.joined(separator: " ")
    }

    /// The row that the cursor is on.
    var selectedLine: String { lines.first { $0.hasPrefix("▌") } ?? "" }
}

func post(_ title: String, body: String = "", date: String? = nil, _ edit: (inout PostContent) -> Void = { _ in })
    -> PostContent
{
    var post = PostContent()
    post.title = title
    post.body = body
    post.date = date.flatMap { Date(iso: $0) }
    edit(&post)
    return post
}

func todo(_ title: String, due: String? = nil, _ edit: (inout TodoContent) -> Void = { _ in }) -> TodoContent {
    var todo = TodoContent()
    todo.title = title
    todo.due = due.flatMap { When(iso: $0) }
    edit(&todo)
    return todo
}
