import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore

/// Feeds the kit's list with sync issues, reading only the rows that are looked at.
public struct SyncIssueListing: ListSource {
    let store: ObservedStore
    let accounts: [AccountID]

    /// Calls `handler` once, when the rows may have changed.
    public func observeNextChange(_ handler: @escaping @MainActor () -> Void) -> Subscription {
        let probe = { (reader: Reader) in
            _ = try reader.syncIssues.counts(in: accounts)
            _ = try reader.syncIssues.rows(in: accounts, from: .top, limit: 1)
        }
        return store.observeNextChange(to: probe, handler: handler)
    }

    public func count() throws -> Int { try store.base.read { try $0.syncIssues.counts(in: accounts).total } }

    public func first(_ limit: Int) throws -> [SyncIssue] { try rows(from: .top, limit: limit) }

    public func last(_ limit: Int) throws -> [SyncIssue] { try rows(from: .bottom, limit: limit) }

    public func rows(after row: SyncIssue, limit: Int) throws -> [SyncIssue] {
        try rows(from: .after(row.place), limit: limit)
    }

    public func rows(before row: SyncIssue, limit: Int) throws -> [SyncIssue] {
        try rows(from: .before(row.place), limit: limit)
    }

    public func row(withID id: SyncIssue.ID) throws -> SyncIssue? {
        try store.base.read { try $0.syncIssues.row(id, in: accounts) }
    }

    public func index(of row: SyncIssue) throws -> Int {
        try store.base.read { try $0.syncIssues.index(of: row.place, in: accounts) }
    }

    private func rows(from start: ListStart<SyncIssue.Place>, limit: Int) throws -> [SyncIssue] {
        try store.base.read { try $0.syncIssues.rows(in: accounts, from: start, limit: limit) }
    }
}
