import PosternModel
import PosternStore
import Synchronization

/// Brings in one kind of item. Each page is committed as it arrives; deletions and cursors only once all have.
struct Pull<Remote: ReadableCollection>: Sendable {
    private typealias Content = Remote.Content

    private struct Tally {
        var arrived: Int = 0
        var changed: Int = 0
        /// Items that wait for the deletions to tell whether they have moved or are copies.
        var deferred: [RemoteItem<Content>] = []
    }

    let store: Store
    let account: AccountID
    let collection: Remote
    let progress: @Sendable (SyncProgress) -> Void

    func perform() async throws -> (received: Int, removed: Int) {
        let kind = Content.kind
        progress(.receiving(kind, count: 0))
        let known = try await store.readInBackground {
            KnownItems(
                versions: try $0.syncedItems.versions(of: kind, in: account),
                cursors: try $0.servers.cursors(of: kind, in: account))
        }
        let total = Mutex(Tally())
        let result = try await collection.pull(known: known) { page in
            try Task.checkCancellation()
            let tally = try await store.write { try receive(page, in: $0) }
            let arrived = total.withLock { total in
                total.arrived += tally.arrived
                total.changed += tally.changed
                total.deferred += tally.deferred
                return total.arrived
            }
            progress(.receiving(kind, count: arrived))
        }
        let tally = total.withLock { $0 }
        return try await store.write { transaction in
            let gone = try result.gone.count {
                try transaction.incoming.receiveDeletion(Content.self, remoteID: $0, in: account)
            }
            let moved = try tally.deferred.count { try !transaction.incoming.mayHaveMoved($0, in: account) }
            let changed = try tally.deferred.count { try transaction.incoming.receive($0, in: account) }
            try transaction.servers.setCursors(result.cursors, of: kind, in: account)
            return (tally.changed + changed, max(0, gone - moved))
        }
    }

    private func receive(_ page: RemotePage<Content>, in transaction: Transaction) throws -> Tally {
        var tally = Tally(arrived: page.items.count)
        for item in page.items {
            if try transaction.incoming.mayHaveMoved(item, in: account) {
                tally.deferred.append(item)
            } else if try transaction.incoming.receive(item, in: account) {
                tally.changed += 1
            }
        }
        for item in page.unreadable { try transaction.servers.addUnreadable(item, of: Content.kind, in: account) }
        return tally
    }
}
