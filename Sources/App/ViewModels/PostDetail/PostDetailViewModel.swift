import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// One post with its comments, kept up to date while it is open.
public final class PostDetailViewModel: ViewModel, Routing {
    public typealias Needs = PostActions.Needs & LinkActions.Needs & UndoActions.Needs & HasComments & HasSettings
        & HasNotices & PictureActions.Needs & ArticleActions.Needs

    public enum Route: Equatable {
        case editor(EditorRequest)
        case history(ItemID)
        case comments(on: ItemID)
        case choice(Choice)
        /// The post has been deleted or moved.
        case close
    }

    public let routes: Routes<Route> = Routes()
    @Observed public private(set) var paragraphs: [Paragraph] = []
    /// The title of the post.
    @Observed public private(set) var heading: String = ""
    @Observed public private(set) var accountName: String = ""

    public private(set) lazy var item: OpenItem<PostRow> = OpenItem(firstID, in: list, host: self)
    public private(set) lazy var choices: Choices = Choices { [routes] in routes.send(.choice($0)) }
    public private(set) lazy var actions: PostActions = PostActions(host: self, needs: needs)
    public private(set) lazy var articles: ArticleActions = ArticleActions(common: actions.common, needs: needs)
    public private(set) lazy var links: LinkActions = LinkActions(host: self, kind: .post, needs: needs)
    public private(set) lazy var pictures: PictureActions = PictureActions(host: self, needs: needs)
    public private(set) lazy var undo: UndoActions = UndoActions(host: self, needs: needs)

    private let firstID: ItemID
    private let list: ListState<PostRow>?
    private let needs: any Needs
    /// Nil until the post has been read, and once it has gone.
    private var detail: PostDetail?
    private var observation: Subscription?
    /// The post that was last marked as read, so that marking it as unread again lasts.
    private var markedID: ItemID?

    /// - Parameter list: The list that it was opened from, which supplies the next post and the previous.
    public init(id: ItemID, in list: ListState<PostRow>? = nil, needs: any Needs) {
        firstID = id
        self.list = list
        self.needs = needs
        super.init(title: "Post")

        item.$id.observe { [weak self] _ in self?.observePost() }.store(in: subscriptions)
        needs.workspace.scope.map(\.loggedIn).observeChanges { [weak self] _ in self?.observePost() }
            .store(in: subscriptions)
    }

    public var isWritable: Bool { detail?.isReadOnly != true }
    public var isArticle: Bool { detail?.post.feed != nil }
    public var isSummary: Bool { detail?.isSummary == true }
    public var isPlayable: Bool { detail?.post.enclosures.contains { !$0.isImage } == true }

    public func replyPressed() {
        guard let detail else { return }
        let replies = ReplyActions(host: self, comments: needs.comments) { [routes] in routes.send(.editor($0)) }
        let reply = { (parent: Comment?) in replies.reply(to: parent, on: detail.post, in: detail.account) }
        // That comments are closed is said at once, not after a choice.
        guard !detail.comments.isEmpty, detail.post.allowsComments || !detail.account.syncs(.comment) else {
            return reply(nil)
        }
        let comments = detail.comments.threaded.map { comment, _ in
            Choices.Option(title: comment.content.summary, detail: comment.author ?? "") { reply(comment) }
        }
        choices.offer("Reply to", options: [Choices.Option(title: "The post", detail: "") { reply(nil) }] + comments)
    }

    public func commentsPressed() { routes.send(.comments(on: item.id)) }

    public override func close() {
        super.close()
        observation = nil
    }

    private func observePost() {
        let query = needs.posts.detail(of: item.id, in: needs.workspace.scope.value.loggedIn)
        let layout = PostLayout(dates: DateWording(clock: needs.clock), search: item.search)
        observation = observe(
            query, as: { detail in (detail, detail.map(layout.page) ?? Page(missing: .post)) },
            onChange: { [weak self] detail, page in self?.show(detail, page: page) })
    }

    private func show(_ detail: PostDetail?, page: Page) {
        self.detail = detail
        item.hasTarget = detail != nil
        links.page = page
        pictures.pictures = page.pictures
        heading = detail?.post.title.orUntitled ?? title
        paragraphs = page.paragraphs
        accountName = detail?.feedTitle ?? detail?.account.name ?? ""
        if let post = detail?.post, post.id != markedID { markAsRead(post) }
    }

    private func markAsRead(_ post: Post) {
        markedID = post.id
        guard post.isUnread, needs.settings[.marksReadOnOpening] else { return }
        run { [posts = needs.posts] in try await posts.marks.markAsReadOnOpening(post.id) }
    }
}

extension PostDetailViewModel: ItemActionsHost {
    var targets: any ItemTargets { item }

    func openEditor(_ request: EditorRequest) { routes.send(.editor(request)) }

    func openHistory(of id: ItemID) { routes.send(.history(id)) }

    func targetsDidLeave(remark: String) {
        routes.send(.close)
        needs.notices.post(status: remark)
    }
}
