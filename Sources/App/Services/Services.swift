import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore
import PosternSync
import PosternSystem

/// Everything that a person can do, on screen or by command. The composition root makes one of these.
public struct Services: Sendable {
    public let clock: any WallClock
    public let desktop: Desktop
    public let workspace: Workspace
    public let places: PlaceService
    public let accounts: AccountService
    public let accountRemoval: AccountRemovalService
    public let posts: PostService
    public let comments: CommentService
    public let feeds: FeedService
    public let articles: ArticleService
    public let todos: TodoService
    public let drafts: DraftService
    public let undo: UndoService
    public let trash: TrashService
    public let pictures: PictureService
    public let media: MediaLibraryService
    public let terms: TermService
    public let revisions: RevisionService
    public let sync: SyncService
    public let syncIssues: SyncIssueService
    public let syncScheduler: SyncScheduler
    public let transfer: TransferService

    private let store: Store
    private let logouts: Subscription

    /// - Parameters:
    ///   - providers: Tried in this order on a server whose kind is not given.
    ///   - mayPrompt: Whether a password command may use the terminal during a sync. False while a screen has it.
    @MainActor
    public init(
        store: Store, clock: any WallClock, providers: [any Provider], feedProvider: any FeedProvider, keyring: Keyring,
        desktop: Desktop,
        downloader: any Downloader, mayPrompt: Bool = false, hasher: PasswordHasher = .standard
    ) {
        let observed = ObservedStore(store)
        self.store = store
        self.clock = clock
        self.desktop = desktop
        workspace = Workspace(store: observed, clock: clock)
        places = PlaceService(store: observed, clock: clock)
        accounts = AccountService(
            store: store, providers: Providers(servers: providers, feeds: feedProvider), keyring: keyring,
            hasher: hasher, didChange: { await observed.refresh() })
        let backends = AccountBackends(accounts: accounts, mayPrompt: mayPrompt)
        undo = UndoService(store: observed)
        drafts = DraftService(store: observed, desktop: desktop)
        accountRemoval = AccountRemovalService(store: observed, accounts: accounts)
        posts = PostService(store: observed, undo: undo, clock: clock)
        comments = CommentService(store: observed, undo: undo, clock: clock)
        feeds = FeedService(store: observed, backends: backends, clock: clock)
        articles = ArticleService(store: observed, backends: backends, clock: clock)
        todos = TodoService(store: observed, undo: undo, clock: clock)
        trash = TrashService(store: observed, undo: undo, clock: clock)
        pictures = PictureService(downloader: downloader, desktop: desktop, store: store)
        media = MediaLibraryService(store: observed, backends: backends)
        terms = TermService(store: observed)
        revisions = RevisionService(backends: backends)
        sync = SyncService(store: store, backends: backends, clock: clock)
        syncIssues = SyncIssueService(store: observed, undo: undo)
        syncScheduler = SyncScheduler(service: sync, workspace: workspace, edits: undo.$changeCount, clock: clock)
        transfer = TransferService(store: store, clock: clock)

        logouts = workspace.scope.map(\.loggedIn).observeChanges { [undo, drafts] accounts in
            undo.forgetSteps(outside: accounts)
            drafts.forgetOffers(outside: accounts)
        }
    }

    /// Reads the whole database, and throws if it is damaged or cannot be written.
    ///
    /// - Returns: Its path.
    public func checkDatabase() async throws -> String {
        try await store.check()
        return store.path
    }

    /// Returns once every change that was asked for is on disk.
    @MainActor
    public func finishWriting() async {
        await undo.finish()
        await drafts.finishWriting()
        await store.finishWriting()
    }
}
