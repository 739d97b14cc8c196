import PosternBindings
import PosternMarkup
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The comments on one post, or the queue of those that wait for a moderator.
public final class CommentsViewModel: ViewModel, Routing {
    public typealias Needs = UndoActions.Needs & HasComments & HasWorkspace & HasClock & HasSettings & HasKeyMap

    public enum Route: Equatable {
        case editor(EditorRequest)
    }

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

    /// - Parameters:
    ///   - post: Nil for the moderation queue.
    ///   - account: The one account whose queue is shown.
    public init(post: ItemID?, account: AccountID? = nil, needs: any Needs) {
        self.account = account
        self.post = post
        self.needs = needs
        emptyText = post == nil ? "No comment is waiting." : "No comments."
        super.init(title: post == nil ? "Moderation" : "Comments")

        list.selectedRow.map { $0.map { Self.paragraphs(of: $0.value) } ?? [] }.bind(to: self, \.detail)
            .store(in: subscriptions)
        needs.workspace.scope.observe { [weak self] in self?.observeComments(in: $0) }.store(in: subscriptions)
    }

    public var canModerate: Bool { selection?.canBeModerated == true }
    public var canReply: Bool { selection?.account.accepts(.comment) == true }
    public var isApproved: Bool { selection?.comment.status == .approved }

    public func approvePressed() { moderate(.approve, question: "Approve", done: "Approved") }
    public func holdPressed() { moderate(.hold, question: "Hold", done: "Held") }
    public func spamPressed() { moderate(.markAsSpam, question: "Mark as spam", done: "Marked as spam:") }
    public func trashPressed() { moderate(.trash, question: "Trash", done: "Trashed") }

    public func replyPressed() {
        guard let selection else { return }
        attempt {
            let reply = try needs.comments.newReply(to: selection.comment, in: selection.account)
            routes.send(.editor(EditorRequest(draft: reply)))
        }
    }

    public override func close() {
        super.close()
        observation = nil
    }

    private var selection: CommentDetail? { list.selection?.value }

    private func observeComments(in scope: WorkspaceScope) {
        let query =
            post.map { needs.comments.comments(on: $0, in: scope.loggedIn) }
            ?? needs.comments.heldComments(in: scope.visible.filter { account == nil || $0 == account })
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
        return Line(id: comment.id.description, text: comment.content.summary, columns: columns, value: detail)
    }

    private static func paragraphs(of detail: CommentDetail) -> [Paragraph] {
        let comment = detail.comment
        let byline = Paragraph.byline([comment.author, comment.email, detail.post.map { "on \($0.title.quoted)" }])
        var layout = DocumentLayout()
        let body = layout.paragraphs(
            of: Document(source: comment.body, format: comment.format, base: detail.post?.link))
        return byline + body + layout.linkList
    }
}
