import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The comments on one post, or the inbox of those that are new or wait for a moderator.
public final class CommentsViewModel: ViewModel, Routing {
    public typealias Needs = UndoActions.Needs & HasComments & HasWorkspace & HasClock & HasSettings & HasKeyMap

    public enum Route: Equatable {
        case editor(EditorRequest)
    }

    /// More move up as these are dealt with.
    private static let inboxLimit: Int = 200

    public let routes: Routes<Route> = Routes()
    public let list: ListModel<Line<CommentDetail>> = ListModel()
    public let emptyText: String
    /// The whole of the selected comment.
    @Observed public private(set) var detail: [Paragraph] = []
    public private(set) lazy var undo: UndoActions = UndoActions(host: self, needs: needs)

    private let post: ItemID?
    private let account: AccountID?
    private let needs: any Needs
    private var observation: Subscription?
    /// The new comments that have been shown. They stay in the inbox until the screen is left.
    private var shown: Set<ItemID> = []

    /// - Parameters:
    ///   - post: Nil for the inbox.
    ///   - account: The one account whose inbox is shown.
    public init(post: ItemID?, account: AccountID? = nil, needs: any Needs) {
        self.account = account
        self.post = post
        self.needs = needs
        emptyText = post == nil ? "No comment is waiting." : "No comments."
        super.init(title: post == nil ? "New comments" : "Comments")

        list.selectedRow.observe { [weak self] in self?.show($0?.value) }.store(in: subscriptions)
        needs.workspace.scope.observe { [weak self] in self?.observeComments(in: $0) }.store(in: subscriptions)
    }

    public var isInbox: Bool { post == nil }
    public var canModerate: Bool { selection?.canBeModerated == true }
    public var canReply: Bool { selection?.post != nil && selection?.account.accepts(.comment) == true }
    public var isApproved: Bool { selection?.comment.status == .approved }

    public func approvePressed() { moderate(.approve, question: "Approve", done: "Approved") }
    public func holdPressed() { moderate(.hold, question: "Hold", done: "Held") }
    public func spamPressed() { moderate(.markAsSpam, question: "Mark as spam", done: "Marked as spam:") }
    public func trashPressed() { moderate(.trash, question: "Trash", done: "Trashed") }

    public func replyPressed() {
        guard let selection, let post = selection.post else { return }
        let replies = ReplyActions(host: self, comments: needs.comments) { [routes] in routes.send(.editor($0)) }
        replies.reply(to: selection.comment, on: post, in: selection.account)
    }

    public func markAllReadPressed() {
        let accounts = inboxAccounts(in: needs.workspace.scope.value)
        run(isBrief: true) { [self] in
            let count = try await needs.comments.markAllAsRead(in: accounts)
            shown = []
            let done = needs.keyMap.undoable("Marked \(count.counting("comment")) as read.")
            showStatus(count == 0 ? "No comment is new." : done)
        }
    }

    public override func close() {
        super.close()
        observation = nil
        guard !shown.isEmpty else { return }
        run { [comments = needs.comments, shown] in try await comments.markAsRead(shown) }
    }

    private var selection: CommentDetail? { list.selection?.value }

    private func show(_ selected: CommentDetail?) {
        detail = selected.map { CommentLayout.paragraphs(of: $0.comment.content, on: $0.post) } ?? []
        if let comment = selected?.comment, comment.isUnread { shown.insert(comment.id) }
    }

    private func inboxAccounts(in scope: WorkspaceScope) -> [AccountID] {
        scope.visible.filter { account == nil || $0 == account }
    }

    private func observeComments(in scope: WorkspaceScope) {
        let query =
            post.map { needs.comments.comments(on: $0, in: scope.loggedIn) }
            ?? needs.comments.inbox(in: inboxAccounts(in: scope), limit: Self.inboxLimit)
        let dates = needs.listDates
        observation = observe(query, as: { $0.map { Self.line(for: $0, dates: dates) } }, onChange: list.show)
    }

    private func moderate(_ verdict: CommentService.Verdict, question: String, done: String) {
        guard let line = list.selection else { return }
        let subject = line.text.quoted
        run(isBrief: true) { [self] in
            guard await confirm(question, subject, on: line.value.site(seeing: verdict)) else { return }
            try await needs.comments.moderate(line.value, verdict, named: subject)
            showStatus(needs.keyMap.undoable("\(done) \(subject)."))
        }
    }

    private nonisolated static func line(for detail: CommentDetail, dates: DateWording) -> Line<CommentDetail> {
        let comment = detail.comment
        let state = (comment.isPending ? "↑ " : "") + (comment.status == .approved ? "" : comment.status.rawValue)
        let columns = [
            Column(comment.author ?? "Anonymous", width: 16, priority: 1),
            Column(state, width: 6, priority: 2),
            Column(comment.date.map(dates.past) ?? "", width: 11, alignment: .trailing),
        ]
        return Line(
            id: comment.id.description, icon: comment.isUnread ? "●" : " ", text: comment.content.summary,
            columns: columns, value: detail)
    }
}
