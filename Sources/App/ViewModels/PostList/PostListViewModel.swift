import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The list of posts: the Posts tab, or one author's.
public final class PostListViewModel: ViewModel, Routing {
    public typealias Needs = PostActions.Needs & UndoActions.Needs & WorkspaceActions.Needs & Sidebar.Needs
        & ArticleActions.Needs & FeedActions.Needs & HasSettings

    public enum Route: Equatable {
        case post(ItemID)
        case editor(EditorRequest)
        case history(ItemID)
        case choice(Choice)
        case workspace(WorkspaceRoute)
    }

    private static let searchHint: String = "words, \"a phrase\", -word, is:unread, feed:, author:, tag:"

    public let routes: Routes<Route> = Routes()
    public let header: WorkspaceHeader
    /// Nil for the Posts tab.
    public let author: AccountAuthor?

    public private(set) lazy var choices: Choices = Choices { [routes] in routes.send(.choice($0)) }
    public private(set) lazy var actions: PostActions = PostActions(host: self, needs: needs)
    public private(set) lazy var articles: ArticleActions = ArticleActions(common: actions.common, needs: needs)
    /// Nil in an author's list.
    public private(set) lazy var feeds: FeedActions? = sidebar.map {
        FeedActions(sidebar: $0, host: self, needs: needs)
    }
    public private(set) lazy var undo: UndoActions = UndoActions(host: self, needs: needs, didRevert: state.showItem)
    public private(set) lazy var workspace: WorkspaceActions = WorkspaceActions(
        section: .posts, host: self, needs: needs, go: { [routes] in routes.send(.workspace($0)) })
    public private(set) lazy var browser: ListBrowser<PostRow> = ListBrowser(
        state, host: self, searchHint: Self.searchHint, needs: needs,
        contents: { [author, state, needs, weak sidebar] in
            Self.contents(by: author, visited: state.visited, showsMuted: sidebar?.showsMuted == true, needs: needs)
        })
    /// Nil in an author's list.
    public private(set) lazy var sidebar: Sidebar? =
        author == nil ? Sidebar(section: .posts, host: self, needs: needs) : nil
    public private(set) lazy var preview: ListPreview = ListPreview(
        of: browser, host: self, settings: needs.settings,
        detail: { [needs] in needs.posts.detail(of: $0, in: needs.workspace.scope.value.loggedIn) },
        layout: { [needs] in PostLayout(dates: needs.listDates, search: $0, isPreview: true).page })

    private let state: ListState<PostRow>
    private let needs: any Needs
    private let fitter: ColumnFitter<PostRow> = ColumnFitter()
    /// Made once for all rows, and again whenever the list is shown anew, as it is at midnight.
    private var dates: DateWording

    public init(state: ListState<PostRow>, author: AccountAuthor? = nil, needs: any Needs) {
        self.state = state
        self.author = author
        self.needs = needs
        header = WorkspaceHeader(section: .posts, needs: needs)
        dates = needs.listDates
        super.init(title: author.map { "Posts by \($0.author.name)" } ?? "Postern")

        state.visited = []
        browser.model.selectedRow.observe { [weak self] _ in self?.noteVisit() }.store(in: subscriptions)
        state.showNextUnreadList = { [weak self] in self?.searchText == "" && self?.sidebar?.goToNextUnread() == true }
        browser.onSearchEdited = { [weak sidebar] in sidebar?.searchWasEdited(to: $0) }
        browser.$revision.observeChanges { [weak self] _ in self?.dates = needs.listDates }.store(in: subscriptions)
        needs.settings.observable(.relativeDates).observeChanges { [weak self] _ in self?.browser.reload() }
            .store(in: subscriptions)
    }

    public var canAdd: Bool { needs.workspace.state.loggedInAccounts.contains { $0.accepts(.post) } }

    public func line(for row: PostRow) -> PostLine {
        let workspace = needs.workspace.state
        let sources = workspace.postSources
        // Among articles, the feed's title takes the place of the account's name.
        let hasFeeds = workspace.feedAccount != nil
        let namesAccount = chosenAccount == nil && !hasFeeds
        let source = namesAccount ? sources.columns(for: row.account, priority: PostLine.sourcePriority) : []
        let details = fitter.columns(for: row, in: browser) { row in
            PostLine.details(
                of: row, source: hasFeeds && !showsOneFeed ? row.feedTitle ?? sources.byAccount[row.account] : nil,
                dates: dates)
        }
        return PostLine(row: row, query: state.query, columns: source + details)
    }

    public func feedWasFollowed(_ feed: Feed) { sidebar?.go(to: .posts(.feed(feed.uuid))) }

    public func openPressed() {
        browser.withSelectedRow { [routes] row in routes.send(.post(row.id)) }
    }

    public func nextUnreadPressed() {
        browser.withSelectedRow { [weak self] row in
            if let self { state.goToUnread(after: row.id, host: self) }
        }
    }

    public func newPressed() {
        attempt {
            let account = try destination()
            let type: PostType = if case .posts(.pages, _) = sidebar?.place { .page } else { .post }
            let post = needs.posts.newPost(by: account, type: type)
            openEditor(EditorRequest(draft: Draft(of: post, in: account.id)))
        }
    }

    public func sortPressed() {
        let options = PostOrder.allCases.map { order in
            Choices.Option(title: order.title) { [weak self] in self?.sort(by: order) }
        }
        let current = PostOrder.allCases.firstIndex(of: needs.settings[.postOrder]) ?? 0
        choices.offer("Sort", options: options, selectedIndex: current)
    }

    /// A saved search looks at all posts, so the view that it was made in becomes a part of it.
    public func saveSearchPressed() {
        guard let sidebar else { return }
        var terms: [String] = []
        if case .posts(let filter, _) = sidebar.place, let term = filter.searchTerm(title: sidebar.title) {
            terms.append(term)
        }
        if let account = chosenAccount.flatMap(needs.workspace.state.account) {
            terms.append("account:\"\(account.name)\"")
        }
        sidebar.searches.offerToSave((terms + [state.searchText]).joined(separator: " "))
    }

    /// With posts marked, it is for those alone.
    public func markAllReadPressed() {
        browser.withAllIDs { [self, marks = browser.model.marks] ids in
            let query = needs.posts.marks.unread(
                among: marks.isEmpty ? ids : marks, in: needs.workspace.state.visibleAccounts)
            guard let unread = try await query.fetch() else { return showStatus("Nothing here is unread.") }
            runChange("Marking", count: unread.count) { [self] progress in
                try await needs.posts.marks.markAsRead(unread, progress: progress)
                browser.model.marks = []
                state.visited = []
                browser.reload()
                noteVisit()
                showStatus(needs.keyMap.undoable("Marked \(unread.subject) as read."))
            }
        }
    }

    private func noteVisit() {
        guard case .posts(.unread, _) = needs.places.navigation.state[.post].place, let row = state.model.selection
        else {
            return
        }
        state.visited.insert(row.id)
    }

    /// A new post goes to the site that the person is looking at, if that takes one.
    private func destination() throws -> Account {
        let workspace = needs.workspace.state
        let chosen = workspace.accountsForNewItems.first { $0.id == chosenAccount && $0.accepts(.post) }
        return try chosen ?? workspace.destination(for: .post)
    }

    private var showsOneFeed: Bool {
        if case .posts(.feed, _) = sidebar?.place { true } else { false }
    }

    /// The one account that the list is about, if it is an author's or a site's.
    private var chosenAccount: AccountID? {
        if case .posts(_, let id) = sidebar?.place { id } else { author?.account.id }
    }

    private func sort(by order: PostOrder) {
        needs.settings[.postOrder] = order
        browser.showFromTop()
    }

    private static func contents(by author: AccountAuthor?, visited: Set<ItemID>, showsMuted: Bool, needs: any Needs)
        -> ListBrowser<PostRow>.Contents
    {
        let scope = needs.workspace.scope.value
        if let author {
            let listing = needs.posts.listing(by: author.author, in: scope.loggedIn.filter { $0 == author.account.id })
            return .init(
                listing: listing, searched: listing, banner: [], emptyText: "No posts by \(author.author.name).")
        }

        let order = needs.settings[.postOrder]
        var filter: PostFilter = showsMuted ? .muted : .all
        var accounts = scope.visible
        if case .posts(let chosen, let account) = needs.places.navigation.state[.post].place {
            filter = chosen
            if let account { accounts.removeAll { $0 != account } }
        }
        let listing =
            filter == .unread
            ? needs.posts.unreadListing(in: accounts, order: order, keeping: visited)
            : needs.posts.listing(filter, in: accounts, order: order)
        let hasServer = needs.workspace.state.loggedInAccounts.contains(where: \.hasServer)
        let keys = needs.keyMap
        let otherwise = hasServer ? "\(keys.name(of: .sync)) to sync" : "\(keys.name(of: .follow)) to follow a feed"
        return .init(
            listing: listing, searched: filter == .all ? listing.includingPages() : listing,
            banner: order == .newest ? [] : [Span(order.title, .secondary)],
            emptyText: filter.emptyText
                ?? "No posts yet. Press \(needs.keyMap.name(of: .new)) to write one, or \(otherwise).")
    }
}

extension PostListViewModel: ItemActionsHost {
    var targets: any ItemTargets { browser }

    func openEditor(_ request: EditorRequest) { routes.send(.editor(request)) }

    func openHistory(of id: ItemID) { routes.send(.history(id)) }

    func targetsDidLeave(remark: String) { showStatus(remark) }
}

extension PostListViewModel: SidebarHost {
    var searchText: String { state.searchText }

    func go(_ route: WorkspaceRoute) { routes.send(.workspace(route)) }

    func placeChanged(search: String) {
        state.visited = []
        browser.showFromTop(searchingFor: search)
        noteVisit()
    }
}

extension PostOrder {
    fileprivate var title: String {
        switch self {
        case .newest: "Newest first"
        case .oldest: "Oldest first"
        case .title: "By title"
        }
    }
}
