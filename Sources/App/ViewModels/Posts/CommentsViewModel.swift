import PosternEditing
import PosternMarkup
import PosternModel
import PosternPresentation
import PosternStore

/// The comments on one post, or the queue of those that wait for a moderator.
public final class CommentsViewModel: LinesViewModel<Comment> {
    private let post: ItemID?
    /// A server lets a person moderate the comments on the posts that they may edit.
    private var isOnOwnPost: Bool = false

    public init(post: ItemID?, needs: any Needs) {
        self.post = post
        super.init(
            title: post == nil ? "Moderation" : "Comments",
            emptyText: post == nil ? "No comment is waiting." : "No comments.", needs: needs)
        list.selectedRow.observe { [weak self] in self?.checkPost(of: $0?.value) }.store(in: subscriptions)
    }

    public var canModerate: Bool {
        account.map { $0.kind == .local || ($0.capabilities.moderatesComments && isOnOwnPost) } ?? false
    }

    public var canReply: Bool { account?.accepts(.comment) ?? false }

    public var isApproved: Bool { selection?.status == .approved }

    public func approvePressed() {
        if isApproved {
            set(.held, verb: "hold", done: "Held")
        } else {
            set(.approved, verb: "approve", done: "Approved")
        }
    }

    public func spamPressed() { set(.spam, verb: "mark as spam", done: "Marked as spam:") }

    public func deletePressed() {
        act("trash", done: "Trashed") { try $1.items.delete(CommentContent.self, $0) }
    }

    public func replyPressed() {
        guard let comment = selection, let account else { return }
        onRoute?(
            .editor(
                Draft(
                    of: CommentContent.reply(toPost: comment.post, comment: comment.uuid, by: account), in: account.id))
        )
    }

    override func lines(_ reader: Reader) throws -> [Line<Comment>] {
        let comments =
            if let post {
                try reader.items.item(PostContent.self, post, in: workspace.reach).map(reader.items.comments(on:))?
                    .threaded.map(
                        \.comment) ?? []
            } else {
                try reader.items.heldComments(in: workspace.scope)
            }
        return comments.map { comment in
            let state = (comment.isPending ? "↑ " : "") + (comment.status == .approved ? "" : comment.status.rawValue)
            return Line(
                id: comment.id.description, text: comment.content.summary,
                columns: [
                    Column(comment.author ?? "Anonymous", width: 16, priority: 1), Column(state, width: 6, priority: 2),
                    Column(comment.date.map(dates.past) ?? "", width: 11, alignment: .trailing),
                ],
                value: comment)
        }
    }

    override func detail(of comment: Comment, reader: Reader) throws -> [Paragraph] {
        let post = try reader.items.item(PostContent.self, uuid: comment.post, in: [comment.account])
        var layout = DocumentLayout()
        let body = layout.paragraphs(of: Document(source: comment.body, format: comment.format, base: post?.link))
        return Paragraph.byline([comment.author, comment.email, post.map { "on \($0.title.quoted)" }]) + body
            + layout.linkList
    }

    private var account: Account? { selection.flatMap { workspace.account($0.account) } }

    private func checkPost(of comment: Comment?) {
        guard let comment else { return }
        attempt {
            isOnOwnPost = try workspace.store.read { reader in
                try reader.items.item(PostContent.self, uuid: comment.post, in: [comment.account]).map(
                    reader.permissions.isReadOnly)
                    == false
            }
        }
    }

    private func set(_ status: CommentStatus, verb: String, done: String) {
        act(verb, done: done, makesPublic: status == .approved) { id, transaction in
            try transaction.items.change(CommentContent.self, id) { $0.status = status }
        }
    }

    private func act(
        _ verb: String, done: String, makesPublic: Bool = false,
        _ body: @escaping @Sendable (ItemID, Transaction) throws -> Void
    ) {
        guard let comment = selection else { return }
        let subject = comment.content.summary.quoted
        let isSeen = makesPublic || comment.status == .approved
        let site = account.flatMap { isSeen && comment.content.isPublic(in: $0) ? $0.site : nil }
        run(isBrief: true) { [self] in
            guard await confirm(verb.prefix(1).uppercased() + verb.dropFirst(), subject, on: site) else { return }
            try await workspace.perform("\(verb) \(subject)", site: site) { try body(comment.id, $0) }
            showStatus(undoable("\(done) \(subject)."))
        }
    }
}
