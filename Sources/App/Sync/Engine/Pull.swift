import PosternModel
import PosternStore
import Synchronization

/// Brings in one kind of item. Each page is committed as it arrives; deletions and cursors only once all have.
struct Pull<Remote: ReadableCollection>: Sendable {
    private typealias Content = Remote.Content

    private struct Tally {
        var arrived: Int = 0
        var changed: Int = 0
        var warnings: [String] = []
        /// Items that wait for the deletions to tell whether they have moved or are copies.
        var deferred: [RemoteItem<Content>] = []
    }

    let store: Store
    let account: AccountID
    let collection: Remote
    /// What this sync has written, which a listing may not show yet.
    let written: WrittenItems
    let progress: @Sendable (SyncProgress) -> Void

    /// - Returns: How many items are new or changed, and what is amiss in those.
    func perform() async throws -> (changed: Int, warnings: [String]) {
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
            let items = try await check(page.items, against: known)
            let tally = try await store.write { try receive(items, unreadable: page.unreadable, in: $0) }
            let arrived = total.withLock { total in
                total.arrived += tally.arrived
                total.changed += tally.changed
                total.warnings += tally.warnings
                total.deferred += tally.deferred
                return total.arrived
            }
            progress(.receiving(kind, count: arrived))
        }
        let gone = try await confirmGone(result.gone)
        let tally = total.withLock { $0 }
        return try await store.write { transaction in
            for id in gone { try transaction.incoming.receiveDeletion(Content.self, remoteID: id, in: account) }
            let changed = try tally.deferred.count { try transaction.incoming.receive($0, in: account) }
            try transaction.servers.setCursors(result.cursors, of: kind, in: account)
            return (tally.changed + changed, tally.warnings)
        }
    }

    /// Asks again for each item that the listing shows otherwise than it was just written, or older than it is known.
    private func check(_ items: [RemoteItem<Content>], against known: KnownItems) async throws -> [CheckedItem<Content>]
    {
        var checked: [CheckedItem<Content>] = []
        for listed in items {
            let current = try await written.contradicts(listed) ? collection.writable?.fetch(listed.id) : listed
            guard let current, let item = try await collection.check(current, against: known.versions[listed.id] ?? nil)
            else { continue }
            checked.append(item)
        }
        return checked
    }

    /// Asks for each item that was just written and that the listing lacks.
    private func confirmGone(_ ids: Set<String>) async throws -> [String] {
        var gone: [String] = []
        for id in ids.sorted() {
            if written.contains(id), try await collection.writable?.fetch(id) != nil { continue }
            gone.append(id)
        }
        return gone
    }

    private func receive(
        _ items: [CheckedItem<Content>], unreadable: [UnreadableItem], in transaction: Transaction
    ) throws -> Tally {
        var tally = Tally(arrived: items.count)
        for item in items {
            switch try transaction.incoming.receiveUnlessElsewhere(
                item.remote, isReverted: item.isReverted, in: account)
            {
            case .deferred: tally.deferred.append(item.remote)
            case .changed:
                tally.changed += 1
                if let warning = item.remote.warning { tally.warnings.append(warning) }
            case .unchanged: break
            }
        }
        for item in unreadable { try transaction.servers.addUnreadable(item, of: Content.kind, in: account) }
        return tally
    }
}
