import FoundationEssentials
import PosternAccounts
import PosternBindings
import PosternModel
import PosternPresentation
import PosternScheduling
import PosternStore
import PosternSync

/// Runs syncs behind the screens, and says how they stand: at the start, soon after an edit, at the set interval,
/// and when a failed one is due again. With no server, it sets no timer.
@MainActor
public final class SyncMonitor {
    public struct Problem: Equatable, Sendable {
        public enum Kind: Sendable {
            case offline, needsPassword, other
        }

        public let account: Account
        public let message: String
        public let kind: Kind
    }

    /// Long enough for a slip to be undone before it is sent.
    private static let editDelay: Duration = .seconds(3)

    /// What the running sync is doing; nil when there is none.
    @Observed public private(set) var progress: String? = nil
    /// What went wrong with each account in its last sync.
    @Observed public private(set) var problems: [Problem] = []
    private let accounts: AccountService
    private let workspace: Workspace
    private let clock: any WallClock
    private let interval: Observable<Int>
    private let subscriptions: SubscriptionBag = SubscriptionBag()
    private var running: Task<Void, Never>?
    private var queue: [AccountID] = []
    private var watched: [AccountID] = []
    private var editTimer: Subscription?
    private var retryTimer: Subscription?
    private var regularTimer: Subscription?

    init(accounts: AccountService, workspace: Workspace, clock: any WallClock, interval: Observable<Int>) {
        self.accounts = accounts
        self.workspace = workspace
        self.clock = clock
        self.interval = interval
    }

    public var hasServers: Bool { !servers.isEmpty }

    /// Syncs now, and from then on whenever there is cause.
    public func start() {
        workspace.$state.map { $0.accounts.filter { $0.kind != .local }.map(\.id) }.observe { [weak self] in
            self?.watch($0)
        }.store(in: subscriptions)
        // The count also rises when a command in another terminal makes an edit.
        workspace.$state.map(\.sync.waiting).combine(workspace.$edits) { [$0, $1] }.observe { [weak self] _ in
            self?.sendSoon()
        }.store(in: subscriptions)
        interval.observe { [weak self] _ in self?.planRegular() }.store(in: subscriptions)
    }

    public func stop() {
        subscriptions.removeAll()
        (queue, watched, editTimer, retryTimer, regularTimer) = ([], [], nil, nil, nil)
        running?.cancel()
    }

    /// Syncs some accounts, or all that have a server, after any sync that is going on.
    ///
    /// - Returns: The task to await for the end of it.
    @discardableResult
    public func sync(_ ids: [AccountID]? = nil) -> Task<Void, Never>? {
        queue += (ids ?? servers.map(\.id)).filter { !queue.contains($0) }
        guard running == nil, !queue.isEmpty else { return running }
        progress = "syncing…"
        running = Task.queued { [self] in
            while !queue.isEmpty, !Task.isCancelled {
                if let account = workspace.account(queue.removeFirst()) { await sync(account) }
            }
            running = nil
            workspace.refresh()
            progress = nil
            planRetry()
            if !queue.isEmpty { sync([]) }
        }
        return running
    }

    private var servers: [Account] { workspace.state.accounts.filter { $0.kind != .local } }

    private func watch(_ ids: [AccountID]) {
        let new = ids.filter { !watched.contains($0) }
        watched = ids
        problems.removeAll { !ids.contains($0.account.id) }
        planRegular()
        sync(new)
    }

    /// A password that was refused is not offered again unasked, since servers lock accounts for that.
    /// One that only another process lacks, as cron does with no keyring, is no reason to stop.
    private func syncUnasked(where isDue: (AccountID, SyncCounts) -> Bool) {
        let refused = problems.filter { $0.kind == .needsPassword }.map(\.account.id)
        let due = servers.filter { !($0.needsPassword && refused.contains($0.id)) }.map(\.id).filter { id in
            // If the store cannot be read, the sync says why.
            (try? workspace.store.read { try $0.syncIssues.counts(in: [id]) }).map { isDue(id, $0) } ?? true
        }
        sync(due)
    }

    private func sendSoon() {
        guard workspace.state.sync.waiting > 0 else {
            editTimer = nil
            return
        }
        editTimer = clock.schedule(after: Self.editDelay) { [weak self] in self?.syncUnasked { $1.waiting > 0 } }
    }

    private func planRetry() {
        guard !watched.isEmpty, let time = workspace.state.sync.retryAt else {
            retryTimer = nil
            return
        }
        retryTimer = clock.schedule(after: .seconds(max(time.timeIntervalSince(clock.now), 5))) { [weak self] in
            guard let self else { return }
            // Another process may have got through meanwhile, and the problem shown here is then out of date.
            syncUnasked { id, counts in counts.retryAt != nil || problems.contains { $0.account.id == id } }
        }
    }

    /// It runs by itself, so that busy editing in one account does not put off the others.
    private func planRegular() {
        guard !watched.isEmpty, interval.value > 0 else {
            regularTimer = nil
            return
        }
        regularTimer = clock.schedule(after: .seconds(Double(min(interval.value, 1 << 20)) * 60)) { [weak self] in
            self?.planRegular()
            self?.syncUnasked { _, _ in true }
        }
    }

    private func sync(_ account: Account) async {
        var problem: Problem?
        do {
            _ = try await accounts.sync(account) { [weak self] step in Task { @MainActor in self?.show(step) } }
        } catch {
            if Task.isCancelled { return }
            let kind: Problem.Kind =
                switch error as? ServerError {
                case .unreachable, .interrupted, .timedOut: .offline
                case .needsPassword: .needsPassword
                default: .other
                }
            problem = Problem(account: account, message: String(describing: error), kind: kind)
        }
        problems = problems.filter { $0.account.id != account.id } + [problem].compactMap { $0 }
    }

    private func show(_ step: SyncProgress) {
        guard running != nil else { return }
        progress =
            switch step {
            case .waitingForTurn: "waiting to sync…"
            case .sending(_, let done, let total): "sending \(min(done + 1, total)) of \(total)…"
            case .receiving(let kind, let count): count == 0 ? "syncing…" : "syncing \(count.counting(kind.noun))…"
            }
    }
}
