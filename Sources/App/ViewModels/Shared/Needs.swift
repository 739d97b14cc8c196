import PosternServices
import PosternSystem

// A view model asks for the composition that it needs, such as `HasPosts & HasClock`, and can touch nothing else.
// The kit has `HasClock`, `HasSettings` and `HasKeyMap`.

public protocol HasWorkspace {
    var workspace: Workspace { get }
}

public protocol HasPlaces {
    var places: PlaceService { get }
}

public protocol HasAccounts {
    var accounts: AccountService { get }
}

public protocol HasAccountRemoval {
    var accountRemoval: AccountRemovalService { get }
}

public protocol HasPosts {
    var posts: PostService { get }
}

public protocol HasFeeds {
    var feeds: FeedService { get }
}

public protocol HasArticles {
    var articles: ArticleService { get }
}

public protocol HasPlayer {
    /// The command that plays audio and video, if the config names one.
    var player: String? { get }
}

public protocol HasComments {
    var comments: CommentService { get }
}

public protocol HasTodos {
    var todos: TodoService { get }
}

public protocol HasDrafts {
    var drafts: DraftService { get }
}

public protocol HasUndo {
    var undo: UndoService { get }
}

public protocol HasTrash {
    var trash: TrashService { get }
}

public protocol HasRevisions {
    var revisions: RevisionService { get }
}

public protocol HasSyncIssues {
    var syncIssues: SyncIssueService { get }
}

public protocol HasSyncScheduler {
    var syncScheduler: SyncScheduler { get }
}

public protocol HasPictures {
    var pictures: PictureService { get }
}

public protocol HasMedia {
    var media: MediaLibraryService { get }
}

public protocol HasTerms {
    var terms: TermService { get }
}

public protocol HasDesktop {
    var desktop: Desktop { get }
}

public protocol HasNotices {
    var notices: Notices { get }
}

public protocol HasClipboard {
    var clipboard: any Clipboard { get }
}

public protocol HasTerminalLender {
    var terminalLender: any TerminalLender { get }
}

@MainActor
public protocol Clipboard: Sendable {
    func copy(_ text: String)
}

/// Gives the terminal to another program for a while, such as an editor or a password command.
@MainActor
public protocol TerminalLender: Sendable {
    func lendTerminal<Value>(to body: @MainActor () async throws -> Value) async throws -> Value
}
