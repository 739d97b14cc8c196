import PosternModel
import PosternStore

/// Carries out what the person decides about a sync issue. Content changes as in any other edit, so it can be undone.
public struct SyncIssueResolver {
    let transaction: Transaction

    private var reader: Reader { transaction.reader }

    /// - Throws: `ResolutionError.conflictChanged` when the conflict is no longer the one that `issue` showed.
    public func resolve(_ issue: SyncIssue, _ resolution: Resolution) throws {
        guard let id = issue.item, case .conflict(let shown) = issue.state else {
            throw ResolutionError.conflictChanged
        }
        try resolve(issue.kind.contentType, id, shown: shown, resolution)
    }

    /// Lets a refused, held, uncertain or unstored item go with the next sync. A held post is then published.
    public func retry(_ issue: SyncIssue) throws {
        if let id = issue.item { try retry(issue.kind.contentType, id) }
    }

    /// Gives up the person's side: the item goes back to the other side's copy, or is deleted if there is none.
    /// Of an item whose fields conflict, the changes that do not are kept.
    public func discard(_ issue: SyncIssue) throws {
        if let id = issue.item { try discard(issue.kind.contentType, id, isWhole: false) }
    }

    /// Leaves nothing to send.
    public func discardAll(in account: AccountID) throws {
        for issue in try reader.syncIssues.all(in: [account]) {
            if let id = issue.item { try discard(issue.kind.contentType, id, isWhole: true) }
        }
    }

    private func resolve<Content: ItemContent>(
        _ type: Content.Type, _ id: ItemID, shown: Conflict, _ resolution: Resolution
    ) throws {
        let current = try reader.items.stored(type, id)
        let state = try reader.syncedItems.state(of: current)
        guard state.conflict == shown else { throw ResolutionError.conflictChanged }
        try apply(IssueDecision(resolving: state, with: resolution), to: current)
    }

    private func retry<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws {
        let current = try reader.items.stored(type, id)
        let state = try reader.outbox.entry(of: current).state
        if state == .held {
            try transaction.items.change(PostContent.self, id) { $0.status = .published }
        } else {
            try clearFailure(state, of: current)
        }
        if state == .uncertain {
            try transaction.serverLosses.removeCopies(of: current.item, where: \.isMissingCreation)
        }
    }

    private func discard<Content: ItemContent>(_ type: Content.Type, _ id: ItemID, isWhole: Bool) throws {
        let current = try reader.items.stored(type, id)
        let state = try reader.syncedItems.state(of: current)
        if !isWhole, case .fields = state.conflict { return try apply(IssueDecision(yielding: state), to: current) }
        let serverFields = try transaction.accounts.support(for: Content.kind, in: current.item.account)?.fields ?? []
        try apply(IssueDecision(discarding: state, serverFields: serverFields), to: current)
        try clearFailure(state.outbox.state, of: reader.items.stored(type, id))
    }

    private func apply<Content: ItemContent>(_ decision: IssueDecision<Content>, to current: StoredItem<Content>) throws
    {
        try transaction.conflicts.set(decision.conflicts, of: current.item, isDeleted: current.isDeleted)
        try transaction.items.write(decision.content, isDeleted: decision.isDeleted, over: current)
    }

    /// - Parameter state: The state that the person decided on.
    private func clearFailure<Content: ItemContent>(_ state: OutboxState, of current: StoredItem<Content>) throws {
        try transaction.outbox.change(entryOf: current) { entry in
            // The person has answered whether the creation arrived, so it is not looked for again.
            if state == .uncertain { entry.attempt = nil }
            entry.clearFailure()
        }
    }
}
