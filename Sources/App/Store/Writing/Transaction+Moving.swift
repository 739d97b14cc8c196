import PosternModel

extension Transaction {
    /// Puts an item in another account, under the same UUID, and deletes it from its own.
    ///
    /// - Returns: Its id there.
    @discardableResult
    public func move<Content: ItemContent>(
        _ item: Item<Content>, to account: AccountID, edit: (inout Content) -> Void = { _ in }
    ) throws -> ItemID {
        var content = item.content
        edit(&content)
        try delete(Content.self, item.id)
        let id = try arrive(content, uuid: item.uuid, in: account)
        // A to-do's own text holds its alarms, and whatever else has no field.
        if Content.kind == .todo {
            try database.run(
                """
                UPDATE todos SET original = coalesce((SELECT original FROM todos WHERE id = \(item.id)), original)
                WHERE id = \(id) AND remoteID IS NULL
                """)
        }
        return id
    }

    private func arrive<Content: ItemContent>(_ content: Content, uuid: String, in account: AccountID) throws -> ItemID
    {
        guard let earlier = try stored(Content.self, where: "account = \(account) AND uuid = \(uuid)").first else {
            return try add(content, to: account, uuid: uuid, modified: now)
        }
        guard earlier.isDeleted else {
            throw StoreError.alreadyThere(content.label, account: try cachedAccount(account).name)
        }
        try write(content, isDeleted: false, over: earlier)
        return earlier.item.id
    }

    /// Copies a post's comments to the account that it is moving to. They are other people's, so they are never sent.
    public func copyComments(on post: Post, to account: AccountID) throws {
        for comment in try comments(on: post) {
            guard try stored(CommentContent.self, where: "account = \(account) AND uuid = \(comment.uuid)").isEmpty
            else { continue }
            let changes = journal
            _ = try insertRow(comment.content, account: account, uuid: comment.uuid, modified: comment.modified)
            // They show only with their post, so undoing its move is enough.
            journal = changes
        }
    }
}
