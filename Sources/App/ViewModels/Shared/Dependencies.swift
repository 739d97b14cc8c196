import PosternPresentation
import PosternServices
import PosternSystem

/// All that the screens are made from. Only coordinators see it whole: a view model asks for the parts that it uses.
public struct Dependencies: HasClock, HasSettings, HasKeyMap, HasDesktop, HasNotices, HasClipboard, HasTerminalLender {
    public let clock: any WallClock
    public let settings: Settings
    public let keyMap: KeyMap
    public let desktop: Desktop
    public let notices: Notices
    public let clipboard: any Clipboard
    public let terminalLender: any TerminalLender
    public let player: String?
    private let services: Services

    @MainActor
    public init(
        services: Services, settings: Settings, keyMap: KeyMap, player: String? = nil,
        terminal: some Clipboard & TerminalLender
    ) {
        self.services = services
        self.settings = settings
        self.keyMap = keyMap
        self.player = player
        clock = services.clock
        desktop = services.desktop
        notices = Notices()
        clipboard = terminal
        terminalLender = terminal
    }
}

extension Dependencies: HasWorkspace, HasPlaces, HasAccounts, HasAccountRemoval, HasPosts, HasComments, HasTodos,
    HasDrafts,
    HasUndo, HasTrash, HasRevisions, HasSyncIssues, HasSyncScheduler
{
    public var workspace: Workspace { services.workspace }
    public var places: PlaceService { services.places }
    public var accounts: AccountService { services.accounts }
    public var accountRemoval: AccountRemovalService { services.accountRemoval }
    public var posts: PostService { services.posts }
    public var comments: CommentService { services.comments }
    public var todos: TodoService { services.todos }
    public var drafts: DraftService { services.drafts }
    public var undo: UndoService { services.undo }
    public var trash: TrashService { services.trash }
    public var revisions: RevisionService { services.revisions }
    public var syncIssues: SyncIssueService { services.syncIssues }
    public var syncScheduler: SyncScheduler { services.syncScheduler }
}

extension Dependencies: HasPictures, HasMedia, HasTerms {
    public var media: MediaLibraryService { services.media }
    public var terms: TermService { services.terms }
    public var pictures: PictureService { services.pictures }
}

extension Dependencies: HasFeeds, HasArticles, HasPlayer {
    public var feeds: FeedService { services.feeds }
    public var articles: ArticleService { services.articles }
}
