import FoundationEssentials
import PosternModel
import PosternPresentation
import PosternStore

/// Looking into the trash, restoring from it and emptying it.
@MainActor
public struct TrashService {
    /// What came of emptying some of the trash.
    public struct Purge: Sendable {
        public let removed: Int
        /// Items that stay, because their server has yet to be told of their deletion.
        public let unsent: Int
    }

    /// One sync removes posts, comments and to-dos at slightly different times. Removals this close together count
    /// as one.
    private nonisolated static let longestSync: TimeInterval = 120

    let store: ObservedStore
    let undo: UndoService
    let clock: any WallClock

    // MARK: Reading

    public func listing(of kinds: [ItemKind] = ItemKind.allCases, in accounts: [AccountID]) -> TrashListing {
        TrashListing(store: store, kinds: kinds, accounts: accounts)
    }

    public func entries(of kinds: [ItemKind] = ItemKind.allCases, in accounts: [AccountID], limit: Int = .max) -> Query<
        [TrashEntry]
    > {
        store.query { try $0.trash.entries(of: kinds, in: accounts, limit: limit) }
    }

    /// The entry that a command names by the item's id or UUID.
    public func entry(_ reference: ItemReference, of kind: ItemKind, in accounts: [AccountID]) -> Query<TrashEntry?> {
        store.query { reader in
            try reference.ids(of: kind, in: accounts, reader: reader)
                .compactMap { try reader.trash.entry(TrashEntry.ID(kind, $0), in: accounts) }.first
        }
    }

    /// Nil once the item has left the trash.
    public func item(_ id: TrashEntry.ID, in accounts: [AccountID]) -> Query<TrashedItem?> {
        store.query { reader in
            try reader.trash.entry(id, in: accounts).map {
                try TrashedItem($0, of: id.kind.contentType, reader: reader)
            }
        }
    }

    /// The entry and all that went with it, by one action or one sync.
    public func removedTogether(with entry: TrashEntry) -> Query<Set<TrashEntry.ID>> {
        let margin = entry.reason == .sync ? Self.longestSync : 0
        let times = entry.removed - margin...entry.removed + margin
        return store.query {
            Set(try $0.trash.entries(in: entry.account, reason: entry.reason, removed: times).map(\.id))
        }
    }

    // MARK: Restoring

    /// What restoring these would do, or nil if none of them is in the trash any more.
    public func restoration(of ids: Set<TrashEntry.ID>, in accounts: [Account]) -> Query<Restoration?> {
        store.query { try Restoration(of: ids, in: accounts, reader: $0) }
    }

    public func restore(_ restoration: Restoration, progress: BulkProgress = BulkProgress()) async throws {
        try await undo.perform("restore \(restoration.subject)", site: restoration.site) { transaction in
            try progress.forEach(restoration.ids) { try transaction.trash.restore($0) }
        }
    }

    // MARK: Emptying

    /// Removes items for good, with their history. This cannot be undone.
    public func purge(_ ids: Set<TrashEntry.ID>, in accounts: [AccountID], progress: BulkProgress = BulkProgress())
        async throws -> Purge
    {
        try await store.write { transaction in
            func countInTrash() throws -> Int {
                try ids.count { try transaction.reader.trash.entry($0, in: accounts) != nil }
            }
            let before = try countInTrash()
            try progress.forEach(ids) { try transaction.trash.purge([$0]) }
            let left = try countInTrash()
            return Purge(removed: before - left, unsent: left)
        }
    }

    /// Removes for good what has been in the trash for its 90 days. With nothing to remove, it writes nothing.
    public func purgeExpired() async throws {
        let expired = store.query { [now = clock.now] in try $0.trash.expired(at: now) }
        guard try await !expired.fetch().isEmpty else { return }
        try await store.write { try $0.trash.purge($0.reader.trash.expired(at: $0.now)) }
    }

    /// The person has been shown what syncs have removed, and need not be told again.
    public func markAsSeen(in accounts: [AccountID]) async throws {
        try await store.write { try $0.trash.markAsSeen(in: accounts) }
    }
}
