import FoundationEssentials
import PosternModel
import PosternStore

/// The accounts at one moment.
public struct WorkspaceState: Equatable, Sendable {
    /// Every account, logged in or not, oldest first.
    public let statuses: [AccountStatus]
    public let loggedInAccounts: [Account]
    /// The one account that the lists are narrowed to.
    public let narrowedAccount: AccountID?
    /// Those whose items the lists show.
    public let visibleAccounts: [Account]
    /// What the visible accounts hold.
    public let counts: Counts
    /// The sync issues of all that are logged in.
    public let syncCounts: SyncCounts
    /// How many items of the visible accounts syncs have put in the trash since the person last looked there.
    public let unseenRemovals: Int
    /// Those of them that went in a way that suggests a mishap.
    public let notableRemovals: Int
    public let scope: WorkspaceScope
    /// What the list of posts calls the visible accounts.
    public let postSources: SourceNames
    /// What the list of to-dos calls the visible accounts.
    public let todoSources: SourceNames

    init(statuses: [AccountStatus], narrowedTo account: AccountID?, today: Day, lastOverdue: Date? = nil) {
        let loggedIn = statuses.filter(\.account.isLoggedIn)
        let narrowed = loggedIn.first { $0.account.id == account }
        let visible = narrowed.map { [$0] } ?? loggedIn
        self.statuses = statuses
        loggedInAccounts = loggedIn.map(\.account)
        narrowedAccount = narrowed?.account.id
        visibleAccounts = visible.map(\.account)
        counts = visible.map(\.counts).reduce(Counts(), +)
        syncCounts = loggedIn.map(\.syncCounts).reduce(SyncCounts(), +)
        unseenRemovals = visible.map(\.unseenRemovals).reduce(0, +)
        notableRemovals = visible.map(\.notableRemovals).reduce(0, +)
        postSources = SourceNames(of: visible.filter { $0.counts.posts > 0 }.map(\.account))
        todoSources = SourceNames(of: visible.filter { $0.counts.todos > 0 }.map(\.account))
        scope = WorkspaceScope(
            loggedIn: loggedInAccounts.map(\.id), visible: visibleAccounts.map(\.id), today: today,
            lastOverdue: lastOverdue)
    }

    var nextOverdue: Date? { statuses.compactMap(\.nextOverdue).min() }

    /// Whether the login screen should name the demo account.
    public var offersDemo: Bool { DemoAccount.isWorthMentioning(among: statuses.map(\.account)) }

    /// The kind of item that a person is shown the first time: to-dos, if no account holds posts.
    public var firstKind: ItemKind {
        counts.posts == 0 && loggedInAccounts.allSatisfy { $0.syncs(.todo) && !$0.syncs(.post) } ? .todo : .post
    }

    /// The account of the feeds, if it is in sight.
    public var feedAccount: Account? { visibleAccounts.first(where: \.holdsFeeds) }

    /// Nil unless it is logged in.
    public func account(_ id: AccountID) -> Account? { loggedInAccounts.first { $0.id == id } }

    public func status(of id: AccountID) -> AccountStatus? { statuses.first { $0.account.id == id } }

    public func requireAccount(_ id: AccountID) throws -> Account {
        guard let account = account(id) else { throw StoreError.noSuchAccount }
        return account
    }

    public func requireAccount(named name: String) throws -> Account {
        guard let account = loggedInAccounts.first(where: { $0.name == name }) else { throw StoreError.noSuchAccount }
        return account
    }

    /// The visible accounts that a new item may go to.
    public var accountsForNewItems: [Account] {
        loggedInAccounts.takingNewItems.filter { narrowedAccount == nil || $0.id == narrowedAccount }
    }

    /// Where a new item goes: to the account that is narrowed to, if that can take it.
    public func destination(for kind: ItemKind) throws -> Account {
        try accountsForNewItems.preferred(for: kind) ?? loggedInAccounts.destination(for: kind)
    }
}

/// What the queries of the screens depend on.
public struct WorkspaceScope: Equatable, Sendable {
    /// The accounts whose items may be opened.
    public let loggedIn: [AccountID]
    /// The accounts whose items the lists show.
    public let visible: [AccountID]
    /// Changes at midnight, so that views and dates roll over.
    public let today: Day
    /// Changes when the time of a to-do passes, so that it is shown and counted as overdue.
    let lastOverdue: Date?
}
