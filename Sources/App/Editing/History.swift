import PosternModel
import PosternScheduling
import PosternStore

/// Undo and redo for the changes made in this run. All that one call of ``perform(_:site:_:)`` does is one step.
@MainActor
public final class History {
    public struct Step: Sendable {
        /// What was done, such as `delete 3 posts`.
        public let name: String
        /// The site whose visitors see the step, if any do.
        public fileprivate(set) var site: String?
        fileprivate let changes: [Change]
    }

    public enum Direction: Sendable {
        case undo, redo
    }

    private let store: Store
    private var steps: [Direction: [Step]] = [:]
    /// Each call waits for the one before, so that keys typed ahead undo what they seem to.
    private var latest: Task<Void, Never>?

    public init(store: Store) { self.store = store }

    /// Commits `body`, and remembers how to take it back.
    @discardableResult
    public func perform<Value: Sendable>(
        _ name: String, site: String? = nil, _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        try await inTurn {
            let (value, changes) = try await self.store.write { transaction in
                try transaction.undo.recording { try body(transaction) }
            }
            if !changes.isEmpty {
                self.steps = [.undo: self.steps[.undo, default: []] + [Step(name: name, site: site, changes: changes)]]
            }
            return value
        }
    }

    /// Undoes or redoes one step.
    ///
    /// - Parameter confirm: Is shown the step first, and may refuse it.
    /// - Returns: The step, and whether it was whole: a field changed elsewhere since keeps its newer value.
    public func go(_ direction: Direction, confirm: @escaping @MainActor (Step) async -> Bool = { _ in true })
        async throws -> (step: Step, isWhole: Bool)?
    {
        try await inTurn {
            guard var latest = self.steps[direction]?.last else { return nil }
            if latest.site == nil { latest.site = try await self.liveSite(of: latest.changes) }
            let step = latest
            guard await confirm(step) else { return nil }
            let (isWhole, changes) = try await self.store.write { transaction in
                try transaction.undo.recording { try transaction.undo.revert(step.changes) }
            }
            _ = self.steps[direction]?.popLast()
            self.steps[direction == .undo ? .redo : .undo, default: []].append(
                Step(name: step.name, site: step.site, changes: changes))
            return (step, isWhole)
        }
    }

    /// Drops the steps that touch any other account, whose items are hidden or gone.
    public func keep(onlyIn accounts: Set<AccountID>) {
        steps = steps.mapValues { $0.filter { $0.changes.allSatisfy { accounts.contains($0.account) } } }
    }

    /// Returns once everything asked for so far is on disk.
    public func finish() async { await latest?.value }

    /// A post that was a draft when it was changed may have been published elsewhere since.
    private func liveSite(of changes: [Change]) async throws -> String? {
        try await store.readInBackground { reader in
            try reader.accounts.all().filter { account in
                try account.kind != .local
                    && changes.contains { change in
                        guard change.account == account.id, let id = change.editedPost else { return false }
                        return try reader.items.item(PostContent.self, id, in: [account.id]).map {
                            account.isLive($0.content)
                        } ?? false
                    }
            }.sites
        }
    }

    private func inTurn<Value: Sendable>(_ work: @escaping @MainActor () async throws -> Value) async throws -> Value {
        let task = Task.queuedThrowing { [latest] in
            await latest?.value
            return try await work()
        }
        latest = Task.queued { _ = await task.result }
        return try await task.value
    }
}
