import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore

/// Feeds the kit's list with what is in the trash, reading only the rows that are looked at.
public struct TrashListing: ListSource {
    let store: ObservedStore
    let kinds: [ItemKind]
    let accounts: [AccountID]

    /// Calls `handler` once, when the rows may have changed.
    public func observeNextChange(_ handler: @escaping @MainActor () -> Void) -> Subscription {
        store.observeNextChange(to: { _ = try $0.trash.count(of: kinds, in: accounts) }, handler: handler)
    }

    public func allIDs() async throws -> Set<TrashEntry.ID> {
        try await store.base.readInBackground { [kinds, accounts] in
            Set(try $0.trash.entries(of: kinds, in: accounts).map(\.id))
        }
    }

    public func count() throws -> Int { try store.base.read { try $0.trash.count(of: kinds, in: accounts) } }

    public func first(_ limit: Int) throws -> [TrashEntry] { try rows(from: .top, limit: limit) }

    public func last(_ limit: Int) throws -> [TrashEntry] { try rows(from: .bottom, limit: limit) }

    public func rows(after row: TrashEntry, limit: Int) throws -> [TrashEntry] {
        try rows(from: .after(row.place), limit: limit)
    }

    public func rows(before row: TrashEntry, limit: Int) throws -> [TrashEntry] {
        try rows(from: .before(row.place), limit: limit)
    }

    public func row(withID id: TrashEntry.ID) throws -> TrashEntry? {
        kinds.contains(id.kind) ? try store.base.read { try $0.trash.entry(id, in: accounts) } : nil
    }

    public func index(of row: TrashEntry) throws -> Int {
        try store.base.read { try $0.trash.index(of: row.place, among: kinds, in: accounts) }
    }

    private func rows(from start: ListStart<TrashEntry.Place>, limit: Int) throws -> [TrashEntry] {
        try store.base.read { try $0.trash.entries(of: kinds, in: accounts, from: start, limit: limit) }
    }
}
