import PosternModel
import PosternStore
import Synchronization

/// Makes the back end of an account, with its secret.
public protocol BackendSource: Sendable {
    func backend(for account: Account) async throws -> any Backend
}

/// What one sync of one account brought.
public struct SyncReport: Hashable, Sendable {
    /// Items that are new or changed.
    public var received: [ItemKind: Int] = [:]
    public var removed: [ItemKind: Int] = [:]
}

/// The one place that decides how an account and its server come to agree.
public struct SyncEngine: Sendable {
    private let store: Store
    private let backends: any BackendSource

    public init(store: Store, backends: any BackendSource) {
        self.store = store
        self.backends = backends
    }

    /// Each page is committed as it arrives, so what came before a failure stays and a bad reply changes nothing.
    @concurrent
    public func sync(_ account: Account) async throws -> SyncReport {
        do {
            let report = try await pull(from: backends.backend(for: account), into: account.id)
            try await store.write { transaction in
                try transaction.changeAccount(account.id) {
                    $0.lastSynced = transaction.now
                    $0.needsPassword = false
                }
            }
            return report
        } catch ServerError.needsPassword(let server) {
            try await store.write { try $0.changeAccount(account.id) { $0.needsPassword = true } }
            throw ServerError.needsPassword(server: server)
        }
    }

    private func pull(from backend: any Backend, into account: AccountID) async throws -> SyncReport {
        var report = SyncReport()
        let authors = try await backend.authors()
        if let posts = backend.posts { try await pull(posts, into: account, report: &report) }
        if let comments = backend.comments { try await pull(comments, into: account, report: &report) }
        if let todos = backend.todos { try await pull(todos, into: account, report: &report) }
        try await store.write { for author in authors { try $0.receive(author, in: account) } }
        return report
    }

    private func pull<Content: ItemContent>(
        _ collection: any RemoteCollection<Content>, into account: AccountID, report: inout SyncReport
    ) async throws {
        let known = try await store.readInBackground { try $0.remoteVersions(of: Content.kind, in: account) }
        let received = Atomic(0)
        let gone = try await collection.pull(known: KnownItems(versions: known)) { page in
            let count = try await store.write { transaction in
                try page.items.count { try transaction.receive($0, in: account) }
            }
            received.add(count, ordering: .relaxed)
        }
        report.received[Content.kind] = received.load(ordering: .relaxed)
        report.removed[Content.kind] = try await store.write { transaction in
            try gone.gone.count { try transaction.receiveDeletion(Content.self, remoteID: $0, in: account) }
        }
    }
}
