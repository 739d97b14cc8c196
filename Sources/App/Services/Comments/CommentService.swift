import PosternModel
import PosternPresentation
import PosternStore

/// Reading, moderating and replying to comments.
@MainActor
public struct CommentService {
    /// What a moderator does with a comment.
    public enum Verdict: String, Sendable {
        case approve, hold, trash
        case markAsSpam = "mark as spam"

        /// Nil if the comment is deleted.
        fileprivate var status: CommentStatus? {
            switch self {
            case .approve: .approved
            case .hold: .held
            case .markAsSpam: .spam
            case .trash: nil
            }
        }
    }

    /// What a reply answers.
    public struct ReplyContext: Equatable, Sendable {
        /// Without its body.
        public let post: Post?
        public let parent: Comment?
    }

    /// Saving a reply.
    public let items: ItemService<CommentContent>

    private let store: ObservedStore
    private let undo: UndoService

    init(store: ObservedStore, undo: UndoService, clock: any WallClock) {
        items = ItemService(store: store, undo: undo, clock: clock, rules: CommentRules())
        self.store = store
        self.undo = undo
    }

    /// A post's comments, each after the one that it answers.
    public func comments(on post: ItemID, in accounts: [AccountID]) -> Query<[CommentDetail]> {
        store.query { reader in
            guard let post = try reader.headings.item(PostContent.self, post, in: accounts) else { return [] }
            return try CommentDetail.all(of: reader.items.comments(on: post).threaded.map(\.comment), reader: reader)
        }
    }

    /// The comments that wait for a moderator, oldest first.
    public func heldComments(in accounts: [AccountID]) -> Query<[CommentDetail]> {
        store.query { try CommentDetail.all(of: $0.items.heldComments(in: accounts), reader: $0) }
    }

    public func context(of reply: CommentContent, in account: AccountID) -> Query<ReplyContext> {
        store.query { reader in
            ReplyContext(
                post: try reader.headings.item(PostContent.self, uuid: reply.post, in: [account]),
                parent: try reply.parent.flatMap { try reader.items.item(CommentContent.self, uuid: $0, in: [account]) }
            )
        }
    }

    /// The draft of a reply to the post that has this UUID.
    public func newReply(toPost post: String, parent: String? = nil, in account: Account) throws -> Draft {
        guard account.accepts(.comment) else { throw StoreError.readOnly(account: account.name, kind: .comment) }
        var reply = CommentContent()
        reply.post = post
        reply.parent = parent
        reply.author = account.user
        return Draft(of: reply, in: account.id)
    }

    public func newReply(to comment: Comment, in account: Account) throws -> Draft {
        try newReply(toPost: comment.post, parent: comment.uuid, in: account)
    }

    /// - Parameter subject: How undo names the comment.
    public func moderate(_ detail: CommentDetail, _ verdict: Verdict, named subject: String) async throws {
        let id = detail.comment.id
        try await undo.perform("\(verdict.rawValue) \(subject)", site: detail.site(seeing: verdict)) { transaction in
            if let status = verdict.status {
                try transaction.items.change(CommentContent.self, id) { $0.status = status }
            } else {
                try transaction.items.delete(CommentContent.self, id)
            }
        }
    }
}
