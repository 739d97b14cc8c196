import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore
import PosternSync

/// Conflicts and unsent edits, and what the person decides about them.
@MainActor
public struct SyncIssueService {
    let store: ObservedStore
    let undo: UndoService

    public func listing(in accounts: [AccountID]) -> SyncIssueListing {
        SyncIssueListing(store: store, accounts: accounts)
    }

    public func all(in accounts: [AccountID]) -> Query<[SyncIssue]> {
        store.query { try $0.syncIssues.all(in: accounts) }
    }

    /// Nil unless the item is in conflict.
    public func conflict(_ id: SyncIssue.ID, in accounts: [AccountID]) -> Query<ConflictDetail?> {
        store.query { try $0.syncIssues.conflict(id, in: accounts) }
    }

    public func counts(in account: AccountID) -> Query<SyncCounts> {
        store.query { try $0.syncIssues.counts(in: [account]) }
    }

    /// How many items have an edit that has not reached the server, for whatever reason.
    public func unsentCount(in account: AccountID) -> Query<Int> {
        store.query { try $0.outbox.count(in: [account]) }
    }

    public func resolve(_ issue: SyncIssue, in account: Account, as resolution: Resolution) async throws {
        try await undo.perform("resolve \(issue.label.quoted)", site: issue.site(in: account)) { transaction in
            try transaction.withOrigin(.conflict) { try transaction.syncIssues.resolve(issue, resolution) }
        }
    }

    /// Lets the item go with the next sync.
    public func retry(_ issue: SyncIssue, in account: Account) async throws {
        try await undo.perform("retry \(issue.label.quoted)", site: issue.siteSeeingRetry(in: account)) {
            try $0.syncIssues.retry(issue)
        }
    }

    /// Returns the item to the server's copy, or deletes it if the server has none. Of an item whose fields
    /// conflict, the changes that do not are kept.
    public func discard(_ issue: SyncIssue, in account: Account) async throws {
        try await undo.perform("discard the change to \(issue.label.quoted)", site: issue.site(in: account)) {
            transaction in
            try transaction.withOrigin(.conflict) { try transaction.syncIssues.discard(issue) }
        }
    }

    /// For an account that is about to be logged out, after which nothing of it can be undone.
    public func discardAll(in account: AccountID) async throws {
        try await store.write { transaction in
            try transaction.withOrigin(.conflict) { try transaction.syncIssues.discardAll(in: account) }
        }
    }
}

extension SyncIssue {
    /// Retrying a held post publishes it. Any other retry sends only what the person has agreed to already.
    public func siteSeeingRetry(in account: Account) -> String? { state == .held ? account.site : nil }

    /// The site whose visitors may see the item.
    fileprivate func site(in account: Account) -> String? {
        switch kind {
        case .post, .comment: account.site
        case .todo: nil
        }
    }
}
