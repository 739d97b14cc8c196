import Foundation
import PosternAccounts
import PosternBackends
import PosternKit
import PosternKitTesting
import PosternModel
import PosternScreens
import PosternStore
import PosternTestSupport
import PosternViewModels
import Testing

/// Postern on a real database in a folder of its own, at noon UTC on Friday 15 January 2027.
@MainActor
final class TestApp {
    nonisolated static let now = Date(timeIntervalSince1970: 1_800_014_400)

    let folder: TemporaryFolder
    let dependencies: Dependencies
    private(set) var account = AccountID(rawValue: 0)

    var store: Store { dependencies.store }

    /// Nobody is logged in.
    init(folder: TemporaryFolder? = nil, limits: CurlClient.Limits = .init(), zone: TimeZone = .gmt) throws {
        self.folder = try folder ?? TemporaryFolder()
        let store = try Store(folder: self.folder.path) { Self.now }
        let rest = RESTProvider(client: CurlClient(userAgent: "test", limits: limits), pairing: [:])
        dependencies = Dependencies(
            appID: AppID(name: "postern", environment: ["POSTERN_HOME": self.folder.path]),
            clock: FixedClock(now: Self.now, timeZone: zone), store: store,
            accounts: AccountService(
                store: store, providers: [rest],
                keyring: Keyring(service: "test", folder: store.folder, environment: ["PATH": store.folder]),
                hasher: .weakest))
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
            for post in posts { try transaction.add(post, to: account) }
            for todo in todos { try transaction.add(todo, to: account) }
        }
        return app
    }

    func start(columns: Int = 80, rows: Int = 24) async -> Driver {
        await Driver(root: AppCoordinator(dependencies: dependencies), columns: columns, rows: rows)
    }

    func posts() throws -> [Post] { try items(of: .posts(in: dependencies.workspace.scope)) }

    func todos() throws -> [Todo] { try items(of: .todos(in: dependencies.workspace.scope, includingCompleted: true)) }

    private func items<Row>(of listing: Listing<Row>) throws -> [Item<Row.Content>] {
        try store.read { reader in
            var items: [Item<Row.Content>] = []
            try reader.forEachItem(of: listing) { items.append($0) }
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
