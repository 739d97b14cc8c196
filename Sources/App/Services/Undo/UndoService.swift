import PosternBindings
import PosternModel
import PosternScheduling
import PosternStore

/// Undo and redo for the changes made in this run. Every change that a person makes to items is committed through it.
@MainActor
public final class UndoService {
    public struct Step: Sendable {
        /// What was done, such as `delete 3 posts`.
        public let name: String
        /// The site whose visitors see the step, if any do.
        public fileprivate(set) var site: String?
        fileprivate var changes: [Change]

        /// The item that it touches, unless there are several of the kind.
        public func onlyItem(of kind: ItemKind) -> ItemID? {
            let ids = changes.lazy.filter { $0.kind == kind }.flatMap(\.ids)
            return ids.allSatisfy { $0 == ids.first } ? ids.first : nil
        }
    }

    public enum Direction: Sendable {
        case undo, redo

        fileprivate var opposite: Direction { self == .undo ? .redo : .undo }
    }

    public enum Outcome: Sendable {
        case noStep
        case declined
        case whole(Step)
        /// Some fields have been changed again since the step, and keep their newer values.
        case partial(Step)
        /// All of it has been changed again since, so nothing was done.
        case superseded(Step)
    }

    /// Goes up after each change, undo and redo.
    @Observed private(set) var changeCount: Int = 0

    private let store: ObservedStore
    private var steps: [Direction: [Step]] = [:]
    /// Each call waits for the one before, so that keys typed ahead undo what they seem to.
    private var latest: Task<Void, Never>?

    init(store: ObservedStore) {
        self.store = store
    }

    /// How many changes to items the next step would take back or make again.
    public func sizeOfNextStep(_ direction: Direction) -> Int {
        steps[direction]?.last?.changes.reduce(0) { $0 + $1.ids.count } ?? 0
    }

    /// Undoes or redoes one step.
    ///
    /// - Parameter confirm: Is shown the step first, and may decline it.
    public func go(
        _ direction: Direction, progress: BulkProgress = BulkProgress(),
        confirm: @escaping @MainActor (Step) async -> Bool = { _ in true }
    ) async throws -> Outcome {
        try await inTurn { [self] in
            guard var step = steps[direction]?.last else { return .noStep }
            if step.site == nil { step.site = try await liveSite(of: step.changes).fetch() }
            guard await confirm(step) else { return .declined }

            let reverted = try await store.base.write { [changes = step.changes] transaction in
                try transaction.undo.recording { try Self.revert(changes, in: transaction, progress: progress) }
            }
            step.changes = reverted.changes
            _ = steps[direction]?.popLast()
            if !reverted.value, reverted.changes.isEmpty { return .superseded(step) }
            steps[direction.opposite, default: []].append(step)
            await didChange()
            return reverted.value ? .whole(step) : .partial(step)
        }
    }

    /// Commits `body` as one step, and returns when every observed query shows it.
    ///
    /// - Parameter site: The site whose visitors see the change, so that undoing it asks first.
    @discardableResult
    func perform<Value: Sendable>(
        _ name: String, site: String? = nil, _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        try await inTurn { [self] in try await commit(name, site: site, body) }
    }

    /// As `perform`, for a step that has something to work out first. No writer is kept waiting meanwhile.
    func perform<Prepared: Sendable, Value: Sendable>(
        _ name: String, after preparation: Query<Prepared>,
        _ body: @escaping @Sendable (Prepared, Transaction) throws -> Value
    ) async throws -> Value {
        try await inTurn { [self] in
            let prepared = try await preparation.fetch()
            return try await commit(name, site: nil) { try body(prepared, $0) }
        }
    }

    /// Drops the steps that touch any other account, since its items are hidden or gone.
    func forgetSteps(outside accounts: [AccountID]) {
        let kept = Set(accounts)
        steps = steps.mapValues { $0.filter { $0.changes.allSatisfy { kept.contains($0.account) } } }
    }

    /// Returns once everything asked for so far is on disk.
    func finish() async { await latest?.value }

    private func commit<Value: Sendable>(
        _ name: String, site: String?, _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        let (value, changes) = try await store.base.write { transaction in
            try transaction.undo.recording { try body(transaction) }
        }
        if !changes.isEmpty {
            steps[.undo, default: []].append(Step(name: name, site: site, changes: changes))
            steps[.redo] = []
        }
        await didChange()
        return value
    }

    private func didChange() async {
        await store.refresh()
        changeCount += 1
    }

    /// - Returns: Whether all of them were taken back.
    private nonisolated static func revert(_ changes: [Change], in transaction: Transaction, progress: BulkProgress)
        throws -> Bool
    {
        var isWhole = true
        try progress.forEach(changes.reversed(), size: \.ids.count) { change in
            if try !transaction.undo.revert([change]) { isWhole = false }
        }
        return isWhole
    }

    /// A post that was a draft when it was changed may have been published elsewhere since.
    private func liveSite(of changes: [Change]) -> Query<String?> {
        store.query { reader in
            let servers = try reader.accounts.all().filter(\.hasServer)
            let posts = try reader.summaries.posts(changes.flatMap(\.editedPosts), in: servers.map(\.id))
            return servers.filter { server in posts.contains { $0.account == server.id && server.isLive($0.status) } }
                .sites
        }
    }

    /// The work runs in a task of its own, so a change goes through even if its screen has closed.
    private func inTurn<Value: Sendable>(_ work: @escaping @MainActor () async throws -> Value) async throws -> Value {
        let task = Task.queuedThrowing { [latest] in
            await latest?.value
            return try await work()
        }
        latest = Task.queued { _ = await task.result }
        return try await task.value
    }
}
