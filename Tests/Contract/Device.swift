import FoundationEssentials
import PosternModel
import PosternSync
import PosternTestSupport
import Synchronization
import Testing

@testable import PosternStore

/// One person's computer: a real store and engine, with one account on the subject's server.
public final class Device: BackendSource {
    private final class Skew: Sendable {
        let seconds: Mutex<TimeInterval> = Mutex(0)
    }

    public let network: Network = Network()
    public let account: AccountID

    private let subject: Subject
    private let folder: TemporaryFolder
    private let now: @Sendable () -> Date
    private let skew: Skew = Skew()
    private let openStore: Mutex<Store>

    public init(_ subject: Subject, now: @escaping @Sendable () -> Date = { Date() }) async throws {
        self.subject = subject
        self.now = { [skew] in now() + skew.seconds.withLock { $0 } }
        folder = try TemporaryFolder()
        let store = try Store(folder: folder.path, now: self.now)
        openStore = Mutex(store)
        account = try await store.write { transaction in
            let account = try transaction.accounts.add(kind: subject.kind, user: subject.user, name: "test")
            return try transaction.accounts.change(account.id) {
                $0.connection = subject.grant.connection
                $0.capabilities = subject.grant.capabilities
            }.id
        }
    }

    public var store: Store { openStore.withLock { $0 } }

    public func backend(for account: Account) -> any Backend { subject.makeBackend(account, network) }

    /// Puts the computer's clock ahead of the true time, or behind it.
    public func setClock(ahead seconds: TimeInterval) { skew.seconds.withLock { $0 = seconds } }

    /// Forgets all that is not on disk.
    public func restart() throws {
        let store = try Store(folder: folder.path, now: now)
        openStore.withLock { $0 = store }
    }

    @discardableResult
    public func sync(progress: @escaping @Sendable (SyncProgress) -> Void = { _ in }) async throws -> SyncReport {
        try await SyncEngine(store: store, backends: self).sync(
            store.read { try $0.accounts.account(account) }, progress: progress)
    }

    public func syncIssues() throws -> [SyncIssue] { try store.read { try $0.syncIssues.all(in: [account]) } }

    public func states() throws -> [SyncIssue.State] { try syncIssues().map(\.state) }

    /// The items that are not deleted, oldest first.
    public func items<Content: ItemContent>(_ type: Content.Type) throws -> [Item<Content>] {
        try store.read { try $0.items.stored(type, where: "NOT deleted ORDER BY id").map(\.item) }
    }

    /// The one item whose label starts so.
    public func item<Content: ItemContent>(_ type: Content.Type, _ label: String) throws -> Item<Content> {
        let matches = try items(type).filter { $0.content.label.hasPrefix(label) }
        try #require(matches.count == 1, "\(matches.count) items are called \(label)")
        return matches[0]
    }

    @discardableResult
    public func add<Content: ItemContent>(_ content: Content) async throws -> ItemID {
        try await store.write { try $0.items.add(content, to: self.account) }
    }

    public func edit<Content: ItemContent>(
        _ type: Content.Type, _ label: String, _ edit: @escaping @Sendable (inout Content) -> Void
    ) async throws {
        let id = try item(type, label).id
        try await store.write { try $0.items.change(type, id, edit) }
    }

    /// - Returns: The item, for `restore`.
    @discardableResult
    public func delete<Content: ItemContent>(_ type: Content.Type, _ label: String) async throws -> Item<Content> {
        let item = try item(type, label)
        try await store.write { try $0.items.delete(type, item.id) }
        return item
    }

    public func restore<Content: ItemContent>(_ item: Item<Content>) async throws {
        try await store.write { try $0.items.save(item.content, over: item) }
    }

    /// Acts on the first sync issue.
    public func decide(_ decision: @escaping @Sendable (SyncIssueResolver, SyncIssue) throws -> Void) async throws {
        let first = try #require(syncIssues().first)
        try await store.write { try decision($0.syncIssues, first) }
    }
}

extension ItemContent {
    public subscript(name: FieldName) -> FieldValue {
        get { Self.fields.first { $0.name == name }?.value(self) ?? .null }
        set { _ = Self.fields.first { $0.name == name }?.assign(&self, newValue) }
    }

    /// A post or to-do that every server takes as it is.
    public static func sample(_ title: String) -> Self {
        var content = Self()
        content[.title] = .text(title)
        content[.body] = .text("Text")
        content[.format] = TextFormat.html.fieldValue
        return content
    }
}
