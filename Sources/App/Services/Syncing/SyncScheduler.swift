import FoundationEssentials
import PosternBindings
import PosternModel
import PosternPresentation
import PosternScheduling
import PosternSync

/// Runs syncs behind the screens: at the start, soon after an edit, at the set interval, and when a failed one is due
/// again. With no server, it sets no timer. Accounts sync side by side, so a slow one holds up no other.
@MainActor
public final class SyncScheduler {
    public enum Progress: Equatable, Sendable {
        case starting
        case step(SyncProgress)
    }

    /// What went wrong in an account's last sync.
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
    private static let shortestRetryDelay: Double = 5
    /// An interval from the settings file may be any number, and a timer cannot take them all.
    private static let longestIntervalMinutes: Int = 1 << 20

    /// Nil when no sync is running.
    @Observed public private(set) var progress: Progress? = nil
    @Observed public private(set) var problems: [Problem] = []

    private let service: SyncService
    private let workspace: Workspace
    private let edits: Observable<Int>
    private let clock: any WallClock
    private let subscriptions: SubscriptionBag = SubscriptionBag()
    private var intervalMinutes: Int = 0
    private var running: [AccountID: Task<Void, Never>] = [:]
    /// The syncs that have yet to start, with whether the person asked for each.
    private var waiting: [AccountID: Bool] = [:]
    private var knownServers: [AccountID] = []
    private var editTimer: Subscription?
    private var retryTimer: Subscription?
    private var intervalTimer: Subscription?

    /// - Parameter edits: Changes whenever the person makes one in this process.
    init(service: SyncService, workspace: Workspace, edits: Observable<Int>, clock: any WallClock) {
        self.service = service
        self.workspace = workspace
        self.edits = edits
        self.clock = clock
    }

    /// Syncs now, and from then on whenever there is cause.
    ///
    /// - Parameter interval: In minutes; 0 means never by the clock.
    public func start(interval: Observable<Int>) {
        subscriptions.removeAll()
        interval.observe { [weak self] minutes in
            self?.intervalMinutes = min(minutes, Self.longestIntervalMinutes)
            self?.planIntervalSync()
        }.store(in: subscriptions)
        workspace.$state.map { $0.loggedInAccounts.filter(\.hasServer).map(\.id) }
            .observe { [weak self] in self?.serversChanged(to: $0) }.store(in: subscriptions)
        // The count also rises when a command in another terminal makes an edit.
        workspace.$state.map(\.syncCounts.waiting).observe { [weak self] _ in self?.planEditSync() }
            .store(in: subscriptions)
        edits.observeChanges { [weak self] _ in self?.planEditSync() }.store(in: subscriptions)
    }

    /// Syncs every account that has a server.
    ///
    /// - Returns: The task to await for the end of it, or nil if there is no such account.
    @discardableResult
    public func syncAll() -> Task<Void, Never>? { sync(servers.map(\.account.id)) }

    /// Syncs some accounts, each after any sync of it that is going on.
    @discardableResult
    public func sync(_ accounts: [AccountID]) -> Task<Void, Never>? {
        let tasks = accounts.map { start($0, isAsked: true) }
        guard !tasks.isEmpty else { return nil }
        return Task.queued { for task in tasks { await task.value } }
    }

    /// An account that has just been given its password need not wait for the next interval.
    public func didLogIn(to account: Account) {
        if account.hasServer, running[account.id] == nil { start(account.id, isAsked: true) }
    }

    /// Nor need a feed that has just been changed.
    public func fetchDueFeeds() { syncUnasked { $0.account.holdsFeeds } }

    // MARK: When to sync

    private var servers: [AccountStatus] {
        workspace.state.statuses.filter { $0.account.isLoggedIn && $0.account.hasServer }
    }

    private func serversChanged(to accounts: [AccountID]) {
        let new = accounts.filter { !knownServers.contains($0) }
        knownServers = accounts
        problems.removeAll { !accounts.contains($0.account.id) }
        for (account, task) in running where !accounts.contains(account) { task.cancel() }
        if accounts.isEmpty { retryTimer = nil }
        planIntervalSync()
        for account in new { start(account, isAsked: false) }
    }

    private func planEditSync() {
        editTimer = nil
        guard workspace.state.syncCounts.waiting > 0 else { return }
        editTimer = clock.schedule(after: Self.editDelay) { [weak self] in
            self?.syncUnasked { $0.syncCounts.waiting > 0 }
        }
    }

    private func planRetry() {
        retryTimer = nil
        guard !knownServers.isEmpty, let time = workspace.state.syncCounts.retryAt else { return }
        let delay = max(time.timeIntervalSince(clock.now), Self.shortestRetryDelay)
        retryTimer = clock.schedule(after: .seconds(delay)) { [weak self] in
            guard let self else { return }
            // Another process may have got through meanwhile, and the problem shown here is then out of date.
            syncUnasked { status in
                status.syncCounts.retryAt != nil || problems.contains { $0.account.id == status.account.id }
            }
        }
    }

    /// It has a timer of its own, so that busy editing in one account does not put off the others.
    private func planIntervalSync() {
        intervalTimer = nil
        guard !knownServers.isEmpty, intervalMinutes > 0 else { return }
        intervalTimer = clock.schedule(after: .seconds(intervalMinutes * 60)) { [weak self] in
            self?.planIntervalSync()
            self?.syncUnasked { _ in true }
        }
    }

    /// A password that was refused is not offered again unasked, since servers lock accounts for that.
    /// One that only another process lacks, as cron does with no keyring, is no reason to stop.
    private func syncUnasked(where isDue: (AccountStatus) -> Bool) {
        let refused = problems.filter { $0.kind == .needsPassword }.map(\.account.id)
        let due = servers.filter { isDue($0) && !($0.account.needsPassword && refused.contains($0.account.id)) }
        for status in due { start(status.account.id, isAsked: false) }
    }

    // MARK: Syncing

    @discardableResult
    private func start(_ id: AccountID, isAsked: Bool) -> Task<Void, Never> {
        waiting[id] = isAsked || waiting[id] == true
        if let task = running[id] { return task }
        progress = progress ?? .starting
        let task = Task.queued { [self] in await syncWhileWanted(id) }
        running[id] = task
        return task
    }

    private func syncWhileWanted(_ id: AccountID) async {
        while !Task.isCancelled, let isAsked = waiting.removeValue(forKey: id) {
            if let account = workspace.state.account(id) { await syncNow(account, isAsked: isAsked) }
            await workspace.refresh()
        }
        running[id] = nil
        progress = running.isEmpty ? nil : .starting
        planRetry()
        // A cancelled run leaves behind a sync that was wanted since, after a new login.
        if let isAsked = waiting[id] { start(id, isAsked: isAsked) }
    }

    private func syncNow(_ account: Account, isAsked: Bool) async {
        var problem: Problem?
        do {
            try await service.sync(account, isAsked: isAsked) { [weak self] step in
                Task { @MainActor in
                    if self?.running[account.id] != nil { self?.progress = .step(step) }
                }
            }
        } catch {
            if Task.isCancelled { return }
            problem = Problem(account: account, message: String(describing: error), kind: Self.kind(of: error))
        }
        problems = problems.filter { $0.account.id != account.id } + [problem].compactMap { $0 }
    }

    private static func kind(of error: any Error) -> Problem.Kind {
        switch error as? ServerError {
        case .unreachable, .interrupted, .timedOut: .offline
        case .needsPassword: .needsPassword
        default: .other
        }
    }
}
