import PosternContract
import PosternModel
import PosternStore
import PosternSync
import Testing

struct ReadOnlyCollectionTests {
    /// A server that can only be read, though its capabilities say otherwise.
    private struct Noticeboard: Backend, ReadableCollection {
        static let capabilities: Capabilities = Capabilities([.post: .init(fields: [.title], isWritable: true)])

        var posts: (any ReadableCollection<PostContent>)? { self }

        func begin() -> Capabilities { Self.capabilities }

        func pull(
            known: KnownItems, deliver: @Sendable (RemotePage<PostContent>) async throws -> Void
        ) async throws -> PullResult {
            try await deliver(RemotePage([RemoteItem(id: "1", content: .sample("Notice"))]))
            return PullResult()
        }
    }

    private let device: Device

    init() async throws {
        let connection = Connection(server: "https://a.example")
        let grant = Grant(connection: connection, capabilities: Noticeboard.capabilities, secret: nil)
        device = try await Device(Subject(kind: .rest, user: "sam", grant: grant) { _, _ in Noticeboard() })
    }

    @Test func `its items arrive, and take a star but no edit`() async throws {
        #expect(try await device.sync().received[.post] == 1)
        try await device.edit(PostContent.self, "Notice") { $0.isStarred = true }
        await #expect(throws: StoreError.readOnly(account: "test", kind: .post)) {
            try await device.edit(PostContent.self, "Notice") { $0.title = "Mine" }
        }
        try await device.sync()
        #expect(try device.item(PostContent.self, "Notice").isStarred)
        #expect(try device.syncIssues().isEmpty)
    }

    @Test func `an edit that was already waiting is neither sent nor lost`() async throws {
        try await device.add(PostContent.sample("Mine"))
        #expect(try await device.sync().sent.isEmpty)
        #expect(try device.states() == [.waiting(reason: nil)])
    }
}
