import PosternModel
import PosternStore

/// Finds the item that a server is speaking of, and stores what `Reconciler` makes of the two.
public struct IncomingChanges {
    let transaction: Transaction

    private var reader: Reader { transaction.reader }

    /// Takes in an item that was pulled. A comment on a post that is not here is passed over.
    ///
    /// - Returns: Whether the item is new or has changed.
    @discardableResult
    public func receive<Content: ItemContent>(_ remote: RemoteItem<Content>, in account: AccountID) throws -> Bool {
        try transaction.servers.removeUnreadable(Content.kind, remoteID: remote.id, in: account)
        guard let theirs = try localContent(of: remote, in: account) else { return false }
        if let current = try reader.syncedItems.stored(Content.self, remoteID: remote.id, in: account) {
            return try merge(theirs, from: remote, into: current)
        }
        var uuid = remote.uuid
        if let sameUUID = try uuid.flatMap({ try reader.items.stored(Content.self, uuid: $0, in: account) }) {
            guard try reader.outbox.entry(of: sameUUID).isOnServer else {
                return try merge(theirs, from: remote, into: sameUUID)
            }
            // The server has both, so this one is a copy and needs a UUID of its own.
            uuid = nil
        }
        try transaction.syncedItems.add(theirs, uuid: uuid ?? .newUUID(), from: remote, to: account)
        return true
    }

    /// - Returns: Whether the server had such an item until now.
    @discardableResult
    public func receiveDeletion<Content: ItemContent>(
        _ type: Content.Type, remoteID: String, in account: AccountID
    ) throws -> Bool {
        try transaction.servers.removeUnreadable(Content.kind, remoteID: remoteID, in: account)
        guard let current = try reader.syncedItems.stored(type, remoteID: remoteID, in: account) else { return false }
        let support = try transaction.accounts.support(for: Content.kind, in: account)
        // Without a trash the id may be handed out again, to another item.
        if support?.hasTrash != true { try transaction.syncedItems.unlink(current.item) }
        return try transaction.syncedItems.update(current, Reconciler(support: support).mergingDeletion)
    }

    /// Whether the item's UUID is that of one which the server had under another id. It is then either that item,
    /// moved, or a copy of it. Receiving it after the deletions of the same pull tells which.
    func mayHaveMoved<Content: ItemContent>(_ remote: RemoteItem<Content>, in account: AccountID) throws -> Bool {
        guard let uuid = remote.uuid,
            let knownID = try reader.syncedItems.remoteID(of: Content.kind, uuid: uuid, in: account)
        else { return false }
        return knownID != remote.id
    }

    /// Takes in what the server was found to have of an item that is about to be sent.
    func receive<Content: ItemContent>(_ remote: RemoteItem<Content>, for change: OutgoingChange<Content>) throws {
        let theirs = try localContent(of: remote, in: change.item.account) ?? change.item.content
        try claim(remote.id, for: change.item)
        _ = try merge(theirs, from: remote, into: reader.items.stored(Content.self, change.item.id))
    }

    /// Takes in the server's reply to a creation or an update.
    func receive<Content: ItemContent>(reply: RemoteItem<Content>, to change: OutgoingChange<Content>) throws {
        let current = try reader.items.stored(Content.self, change.item.id)
        let item = current.item
        let sent = change.item.content
        let theirs = try localContent(of: reply, in: item.account) ?? sent
        let copy = ServerCopy(theirs, unfinishedFields: reply.unfinishedFields)
        let isCreation = change.base == nil
        let reconciler = try reconciler(for: item)

        try claim(reply.id, for: item)
        try transaction.syncedItems.link(item.id, to: reply, in: item.account)
        try transaction.syncedItems.update(current) {
            reconciler.merging(
                reply: copy, to: isCreation ? .creation(sent) : .update(sent, fields: change.fields), into: $0)
        }
        if isCreation { try giveLinkToTodos(madeFrom: item.with(theirs)) }
    }

    /// - Returns: Whether the server's copy held anything new.
    private func merge<Content: ItemContent>(
        _ theirs: Content, from remote: RemoteItem<Content>, into current: StoredItem<Content>
    ) throws -> Bool {
        let item = current.item
        let hasSameOriginal = try remote.original.map { try reader.syncedItems.hasOriginal($0, item) } ?? false
        let copy = ServerCopy(theirs, unfinishedFields: remote.unfinishedFields, hasSameOriginal: hasSameOriginal)
        let reconciler = try reconciler(for: item)

        var hasRemoteChanges = false
        try transaction.syncedItems.link(item.id, to: remote, in: item.account)
        try transaction.syncedItems.update(current) { state in
            let outcome = reconciler.merging(copy, into: state)
            hasRemoteChanges = outcome.hasRemoteChanges
            return outcome.state
        }
        return hasRemoteChanges
    }

    private func reconciler<Content: ItemContent>(for item: Item<Content>) throws -> Reconciler<Content> {
        Reconciler(support: try transaction.accounts.support(for: Content.kind, in: item.account))
    }

    /// The item's content with UUIDs for references; nil when it belongs to something that is not here.
    private func localContent<Content: ItemContent>(
        of remote: RemoteItem<Content>, in account: AccountID
    ) throws -> Content? {
        try remote.content.translatingReferences { try reader.syncedItems.uuid(of: $0, remoteID: $1, in: account) }
    }

    /// Frees a server's id for `item`. Any other that holds it was deleted there, or is a second copy of `item`.
    private func claim<Content: ItemContent>(_ remoteID: String, for item: Item<Content>) throws {
        guard item.remoteID != remoteID,
            let other = try reader.syncedItems.stored(Content.self, remoteID: remoteID, in: item.account)
        else { return }
        try receiveDeletion(Content.self, remoteID: remoteID, in: item.account)
        try transaction.syncedItems.unlink(other.item)
    }

    /// A to-do that was made from a post before its server had it has been waiting for the post's address.
    private func giveLinkToTodos<Content: ItemContent>(madeFrom item: Item<Content>) throws {
        switch Content.kind {
        case .comment, .todo:
            break
        case .post:
            guard let link = item.content.value(of: .link).flatMap(String.init(fieldValue:)) else { return }
            for todo in try reader.items.todosWithoutLink(toPost: item.uuid)
            where try !reader.permissions.isReadOnly(todo) {
                try transaction.items.change(TodoContent.self, todo.id) { $0.link = link }
            }
        }
    }
}
