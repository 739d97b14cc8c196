import FoundationEssentials
import PosternMarkup
import PosternModel

/// The person's edits. Each ends in `add` or `write`, which change the item and its outbox entry together.
public struct ItemWriter {
    let transaction: Transaction

    private var items: ItemReader { transaction.reader.items }

    /// - Parameter modified: Nil for the time of the transaction.
    @discardableResult
    public func add<Content: ItemContent>(
        _ content: Content, to account: AccountID, uuid: String = .newUUID(), modified: Date? = nil
    ) throws -> ItemID {
        let id = try transaction.itemTables.insert(content, account: account, uuid: uuid, modified: modified)
        if !content.isLocalRecord { try transaction.outbox.queueAddition(of: content, id: id, in: account) }
        return id
    }

    /// Gives an item new content, or deletes or restores it.
    ///
    /// - Parameters:
    ///   - current: The item as it is now, read in this transaction.
    ///   - modified: Nil for the time of the transaction.
    public func write<Content: ItemContent>(
        _ content: Content, isDeleted: Bool, over current: StoredItem<Content>, modified: Date? = nil
    ) throws {
        let changed = content.differences(from: current.item.content)
        guard !changed.isEmpty || isDeleted != current.isDeleted else { return }
        let support = try transaction.accounts.support(for: Content.kind, in: current.item.account)
        let isSent =
            !content.isLocalRecord && support?.sends(changed, changingDeletion: isDeleted != current.isDeleted) == true
        if !current.includesBody, isSent || changed.contains(Content.kind.bodyField) {
            // The outbox and undo keep what is replaced, so it has to be read after all.
            let whole = try items.stored(Content.self, current.item.id)
            let edited = whole.item.content.taking(changed, from: content)
            return try write(edited, isDeleted: isDeleted, over: whole, modified: modified)
        }
        try transaction.itemTables.update(current, to: content, isDeleted: isDeleted, modified: modified)
        try transaction.conflicts.update(afterEditing: current, to: content, isDeleted: isDeleted)
        if isSent { try transaction.outbox.queueChange(to: content, isDeleted: isDeleted, from: current) }
    }

    /// Edits the item as it is now. For a change that does not depend on what the person last saw.
    ///
    /// - Parameter readingBody: Pass false for a star, a tick or another small field. `edit` then sees an empty body
    ///   (a to-do's notes), and the stored one stays as it is.
    public func change<Content: ItemContent>(
        _ type: Content.Type, _ id: ItemID, readingBody: Bool = true, _ edit: (inout Content) throws -> Void
    ) throws {
        let current = try items.stored(type, id, includingBody: readingBody)
        guard !current.isDeleted else { throw StoreError.noSuchItem(Content.kind, id) }
        var content = current.item.content
        try edit(&content)
        try write(content, isDeleted: false, over: current)
    }

    /// Saves an edit of the version that an editor opened, merged with whatever has changed since. An item that
    /// was deleted meanwhile comes back.
    ///
    /// - Returns: Whether a field had also been changed elsewhere; both values are then kept, as a conflict.
    @discardableResult
    public func save<Content: ItemContent>(_ edited: Content, over opened: Item<Content>) throws -> Bool {
        let current = try items.stored(Content.self, opened.id)
        let merge = Merge(
            base: opened.content, mine: edited, theirs: current.item.content, render: TextFormat.renderHTML)
        let otherSide = try transaction.conflicts.otherSide(of: merge, over: current.item)
        try write(merge.content, isDeleted: false, over: current)
        try transaction.conflicts.add(merge.conflicts, theirs: current.item.with(otherSide))
        return !merge.conflicts.isEmpty
    }

    /// Puts the item in the trash.
    public func delete<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws {
        let current = try items.stored(type, id, includingBody: false)
        try write(current.item.content, isDeleted: true, over: current)
    }

    /// Puts an item in another account, under the same UUID, and deletes it from its own.
    ///
    /// - Returns: Its id there.
    @discardableResult
    public func move<Content: ItemContent>(
        _ item: Item<Content>, to account: AccountID, edit: (inout Content) -> Void = { _ in }
    ) throws -> ItemID {
        var content = item.content
        edit(&content)
        let id = try transaction.withOrigin(.move) {
            try delete(Content.self, item.id)
            return try addOrRestore(content, uuid: item.uuid, in: account)
        }
        try transaction.history.copy(of: Content.kind, from: item.id, to: id, in: account)
        if Content.kind.hasPortableOriginal {
            try transaction.itemTables.copyOriginal(of: Content.kind, from: item.id, to: id)
        }
        return id
    }

    /// Copies a post's comments to the account that it is moving to. They are other people's, so they are never sent.
    public func copyComments(on post: Post, to account: AccountID) throws {
        // They show only with their post, so undoing its move is enough.
        try transaction.undo.withoutRecording {
            for comment in try items.comments(on: post)
            where try items.id(of: .comment, uuid: comment.uuid, in: account, includingDeleted: true) == nil {
                _ = try transaction.itemTables.insert(
                    comment.content, account: account, uuid: comment.uuid, modified: comment.modified)
            }
        }
    }

    private func addOrRestore<Content: ItemContent>(
        _ content: Content, uuid: String, in account: AccountID
    ) throws -> ItemID {
        guard let earlier = try items.stored(Content.self, uuid: uuid, in: account) else {
            return try add(content, to: account, uuid: uuid)
        }
        guard earlier.isDeleted else {
            throw StoreError.alreadyThere(content.label, account: try transaction.accounts.cached(account).name)
        }
        try write(content, isDeleted: false, over: earlier)
        return earlier.item.id
    }
}
