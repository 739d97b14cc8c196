import PosternModel
import PosternPresentation
import PosternStore

/// The places of Posts or of To-dos, with how much each holds.
public struct PlaceOverview: Equatable, Sendable {
    /// The accounts that have posts, or a server for them.
    public private(set) var sites: [Account] = []
    /// The account that holds the feeds, if it has an article.
    public private(set) var feedAccount: AccountID?
    /// Each in alphabetical order.
    public private(set) var feeds: [FeedStatus] = []
    public private(set) var lists: [String] = []
    public private(set) var tags: [String] = []
    public private(set) var searches: [SavedSearch] = []

    private var counts: [Place: Int] = [:]
    /// Where each feed is in `feeds`, by its UUID.
    private var feedIndices: [String: Int] = [:]

    public init() {}

    init(of kind: ItemKind, in accounts: [AccountID], clock: any WallClock, reader: Reader) throws {
        searches = try reader.savedSearches.all(of: kind)
        counts[.trash] = try reader.trash.count(in: accounts)
        if kind == .todo {
            try addTodos(in: accounts, clock: clock, reader: reader)
        } else {
            try addPosts(in: accounts, reader: reader)
        }
    }

    /// How many posts a place holds, or how many open to-dos. One that has not started counts only under
    /// Later, and in the views of its due date.
    public func count(of place: Place) -> Int { counts[place] ?? 0 }

    public func feed(uuid: String) -> Feed? { feedIndices[uuid].map { feeds[$0].feed } }

    private mutating func addPosts(in accounts: [AccountID], reader: Reader) throws {
        for filter in [PostFilter.unread, .starred] {
            counts[.posts(filter)] = try reader.tallies.count(of: filter, in: accounts)
        }
        for account in try reader.accounts.all() where accounts.contains(account.id) {
            let pages = try reader.tallies.count(of: .pages, in: [account.id])
            let hasPosts = try pages + reader.tallies.count(of: .all, in: [account.id]) > 0
            if account.holdsFeeds {
                feeds = try FeedStatus.all(in: [account.id], reader: reader)
                for index in feeds.indices { feedIndices[feeds[index].feed.uuid] = index }
                feedAccount = hasPosts ? account.id : nil
                counts[.posts(.unread, account: account.id)] = try reader.tallies.count(of: .unread, in: [account.id])
                continue
            }
            guard account.syncs(.post) || hasPosts else { continue }
            counts[.posts(.pages, account: account.id)] = pages
            sites.append(account)
            for filter in [.unread] + PostStatus.allCases.map(PostFilter.status) {
                counts[.posts(filter, account: account.id)] = try reader.tallies.count(of: filter, in: [account.id])
            }
            counts[.comments(account.id)] = try reader.tallies.inbox(in: [account.id])
        }
    }

    private mutating func addTodos(in accounts: [AccountID], clock: any WallClock, reader: Reader) throws {
        for filter in [TodoFilter.today, .upcoming, .overdue, .later, .all] {
            counts[.todos(filter)] = try reader.listings.count(
                of: .todos(in: accounts, filter: filter, includingCompleted: false, now: clock.now, zone: clock.zone))
        }
        counts[.todos(.all)] = count(of: .todos(.all)) - count(of: .todos(.later))
        lists = try TodoLists(in: accounts, reader: reader).names
        for list in try reader.tallies.todos(by: .list, in: accounts) { counts[.todos(.list(list.name))] = list.open }

        // A tag that only finished to-dos have would stay in the sidebar for ever.
        let used = try reader.tallies.todos(by: .tag, in: accounts).filter { $0.open > 0 }
        tags = used.map(\.name).sortedIgnoringCase()
        for tag in used { counts[.todos(.tag(tag.name))] = tag.open }
        guard count(of: .todos(.later)) > 0 else { return }
        for grouping in [TallyReader.Grouping.list, .tag] {
            let later = try reader.outline.laterCounts(by: grouping, in: accounts, now: clock.now, zone: clock.zone)
            for (name, count) in later { counts[.todos(grouping == .list ? .list(name) : .tag(name))]? -= count }
        }
    }
}
