import PosternModel
import PosternStore
import PosternSync
import PosternTestSupport
import Testing

struct PullTests {
    /// Hands over its pages, and then fails if it has a failure.
    struct Server: Backend, BackendSource, RemoteCollection {
        var pages: [[String]]
        var failure: ServerError?

        var posts: (any RemoteCollection<PostContent>)? { self }
        var comments: (any RemoteCollection<CommentContent>)? { nil }
        var todos: (any RemoteCollection<TodoContent>)? { nil }

        func authors() -> [Author] { [] }
        func backend(for account: Account) -> any Backend { self }

        var writeSafety: WriteSafety { .conditional }
        func begin() -> Capabilities { Capabilities([.post: .init(fields: [.title], isWritable: false)]) }
        func fetch(_ id: String) -> RemoteItem<PostContent>? { nil }
        func findCreated(_ item: NewItem<PostContent>) -> Lookup<PostContent> { .absent }
        func create(_ item: NewItem<PostContent>) throws -> RemoteItem<PostContent> { throw CancellationError() }
        func update(_ edit: Edit<PostContent>) throws -> RemoteItem<PostContent> { throw CancellationError() }
        func delete(_ item: RemoteItem<PostContent>) throws { throw CancellationError() }

        func pull(known: KnownItems, deliver: @Sendable (RemotePage<PostContent>) async throws -> Void) async throws
            -> PullResult
        {
            for page in pages { try await deliver(RemotePage(page.map { RemoteItem(id: $0, content: PostContent()) })) }
            if let failure { throw failure }
            return PullResult(gone: Set(known.versions.keys).subtracting(pages.joined()))
        }
    }

    let folder: TemporaryFolder
    let store: Store
    let account: Account

    init() async throws {
        folder = try TemporaryFolder()
        store = try Store(folder: folder.path)
        account = try await store.write { try $0.addAccount(kind: .rest, user: "sam", name: "sam") }
    }

    private func sync(_ server: Server) async throws -> SyncReport {
        try await SyncEngine(store: store, backends: server).sync(account)
    }

    private func ids() throws -> [String] {
        try store.read { try $0.remoteVersions(of: .post, in: account.id) }.keys.sorted()
    }

    @Test func `a sync reports only what changed`() async throws {
        #expect(try await sync(Server(pages: [["a", "b"], ["c"]])).received == [.post: 3])
        let report = try await sync(Server(pages: [["a", "c", "d"]]))
        #expect(report.received == [.post: 1] && report.removed == [.post: 1])
        #expect(try ids() == ["a", "c", "d"])
    }

    @Test func `an expired login deletes nothing and marks the account until a sync works`() async throws {
        _ = try await sync(Server(pages: [["a", "b"]]))
        let failure = ServerError.needsPassword(server: "example.org")
        await #expect(throws: failure) { try await sync(Server(pages: [["c"]], failure: failure)) }
        #expect(try ids() == ["a", "b", "c"])
        #expect(try store.read { try $0.account(account.id) }.needsPassword)
        _ = try await sync(Server(pages: [["a"]]))
        #expect(try !store.read { try $0.account(account.id) }.needsPassword)
    }
}
