import PosternModel

typealias PostState = ItemSyncState<PostContent>

func post(_ title: String, body: String = "", _ edit: (inout PostContent) -> Void = { _ in }) -> PostContent {
    var post = PostContent()
    post.title = title
    post.body = body
    edit(&post)
    return post
}

extension ItemSyncState {
    /// The server has the same as this computer.
    static func synced(_ content: Content) -> Self {
        Self(
            content: content, isDeleted: false, isPending: false, outbox: OutboxEntry(serverCopy: content),
            conflicts: ItemConflicts())
    }

    /// An edit waits to be sent. Without a base, the item is new.
    static func waiting(_ content: Content, base: Content?, attempt: SendAttempt? = nil) -> Self {
        var state = synced(content)
        state.isPending = true
        state.outbox = OutboxEntry(serverCopy: base)
        state.outbox.attempt = attempt
        return state
    }

    /// The deletion of a synced item waits to be sent.
    static func deleting(_ content: Content) -> Self {
        var state = waiting(content, base: content)
        state.isDeleted = true
        return state
    }
}
