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
            guard let post = try reader.bodiless.item(PostContent.self, post, in: accounts) else { return [] }
            return try CommentDetail.all(of: reader.items.comments(on: post).threaded.map(\.comment), reader: reader)
        }
    }

    /// The comments that are new or wait for a moderator, newest first.
    public func inbox(in accounts: [AccountID], limit: Int) -> Query<[CommentDetail]> {
        store.query { try CommentDetail.all(of: $0.items.inbox(in: accounts, limit: limit), reader: $0) }
    }

    public func detail(of comment: Comment) async throws -> CommentDetail? {
        try await store.query { try CommentDetail.all(of: [comment], reader: $0).first }.fetch()
    }

    /// Having read a comment cannot be undone, so it is not recorded.
    public func markAsRead(_ ids: Set<ItemID>) async throws {
        try await store.write { transaction in
            let accounts = try transaction.reader.accounts.all().map(\.id)
            for id in ids where try transaction.reader.bodiless.item(CommentContent.self, id, in: accounts) != nil {
                try transaction.items.change(CommentContent.self, id, readingBody: false) { $0.isUnread = false }
            }
        }
    }

    /// Leaves only the held comments in the inbox.
    ///
    /// - Returns: How many were new.
    public func markAllAsRead(in accounts: [AccountID]) async throws -> Int {
        try await undo.perform("mark the comments as read") { transaction in
            let new = try transaction.reader.items.inbox(in: accounts, limit: .max).filter(\.isUnread)
            for comment in new {
                try transaction.items.change(CommentContent.self, comment.id, readingBody: false) {
                    $0.isUnread = false
                }
            }
            return new.count
        }
    }

    public func context(of reply: CommentContent, in account: AccountID) -> Query<ReplyContext> {
        store.query { reader in
            ReplyContext(
                post: try reader.bodiless.item(PostContent.self, uuid: reply.post, in: [account]),
                parent: try reply.parent.flatMap { try reader.items.item(CommentContent.self, uuid: $0, in: [account]) }
            )
        }
    }

    /// The draft of a reply. It throws if the site would refuse it.
    ///
    /// - Parameter parent: Nil for a reply to the post itself.
    public func newReply(to parent: Comment?, on post: Post, in account: Account) async throws -> Draft {
        guard account.accepts(.comment) else { throw StoreError.readOnly(account: account.name, kind: .comment) }
        if account.syncs(.comment), post.status == .draft, account.capabilities[.post]?.keepsStatus == true {
            throw ReplyError.draft(post: post.title)
        }
        if account.syncs(.comment), !post.allowsComments {
            let isReadOnly = try await store.query { try $0.permissions.isReadOnly(post) }.fetch()
            throw ReplyError.closed(post: post.title, mayOpen: !isReadOnly)
        }
        var reply = CommentContent()
        reply.post = post.uuid
        reply.parent = parent?.uuid
        reply.author = account.user
        // A server that keeps only plain text would show the marks.
        if account.capabilities[.comment]?.fields.contains(.format) ?? true { reply.format = .markdown }
        return Draft(of: reply, in: account.id)
    }

    /// - Parameter subject: How undo names the comment.
    public func moderate(_ detail: CommentDetail, _ verdict: Verdict, named subject: String) async throws {
        let id = detail.comment.id
        try await undo.perform("\(verdict.rawValue) \(subject)", site: detail.site(seeing: verdict)) { transaction in
            if let status = verdict.status {
                try transaction.items.change(CommentContent.self, id) { comment in
                    comment.status = status
                    comment.isUnread = false
                }
            } else {
                try transaction.items.delete(CommentContent.self, id)
            }
        }
    }
}
