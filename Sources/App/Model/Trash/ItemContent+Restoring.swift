extension ItemContent {
    /// What an item says once it is out of the trash. One that has to be sent anew does not become public by that,
    /// where its server can help it: a post arrives as a draft, and a comment waits for a moderator.
    ///
    /// - Parameters:
    ///   - support: What the server keeps of such items; nil if nothing.
    ///   - isOnServer: Whether the server still has it, because its deletion was never sent.
    public func restored(to support: Capabilities.Support?, isOnServer: Bool) -> Self {
        guard !isOnServer, support?.keepsStatus == true else { return self }
        return switch Self.kind {
        case .post: applying([.status: PostStatus.draft.fieldValue])
        case .comment where value(of: .status) == CommentStatus.approved.fieldValue:
            applying([.status: CommentStatus.held.fieldValue])
        case .comment, .todo: self
        }
    }
}
