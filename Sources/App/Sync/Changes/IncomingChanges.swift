import PosternMarkup
import PosternModel
import PosternStore

/// Stores what `Reconciler` makes of a server's copy and of the item that `ItemMatcher` finds for it.
public struct IncomingChanges {
    enum Reception {
        case unchanged, changed, deferred
    }

    private struct Arrival<Content: ItemContent> {
        let remote: RemoteItem<Content>
        /// The content of `remote`, with UUIDs for references.
        let theirs: Content
        let account: AccountID
        let match: ItemMatcher.Match<Content>
        var isReverted: Bool = false
    }

    let transaction: Transaction

    private var reader: Reader { transaction.reader }

    /// Takes in an item that was pulled. A comment on a post that is not here is passed over.
    ///
    /// - Parameter isReverted: Whether the server has confirmed that it has gone back to this from a later version.
    /// - Returns: Whether the item is new or has changed.
    @discardableResult
    public func receive<Content: ItemContent>(
        _ remote: RemoteItem<Content>, isReverted: Bool = false, in account: AccountID
    ) throws -> Bool {
        guard var arrival = try arrival(of: remote, in: account) else { return false }
        arrival.isReverted = isReverted
        return try receive(arrival)
    }

    /// As `receive`, unless the server was believed to have the item under another id. Whether it has moved or is there
    /// twice is known only after the deletions of the same pull.
    func receiveUnlessElsewhere<Content: ItemContent>(
        _ remote: RemoteItem<Content>, isReverted: Bool, in account: AccountID
    ) throws -> Reception {
        guard var arrival = try arrival(of: remote, in: account) else { return .unchanged }
        guard !arrival.match.isElsewhere else {
            if let displaced = arrival.match.displaced { try release(displaced.item) }
            return .deferred
        }
        arrival.isReverted = isReverted
        return try receive(arrival) ? .changed : .unchanged
    }

    public func receiveDeletion<Content: ItemContent>(
        _ type: Content.Type, remoteID: String, in account: AccountID
    ) throws {
        try transaction.servers.removeUnreadable(Content.kind, remoteID: remoteID, in: account)
        guard let current = try reader.syncedItems.stored(type, remoteID: remoteID, in: account) else { return }
        let item = current.item
        let entry = try reader.outbox.entry(of: current)
        if entry.isOnServer, let base = entry.base {
            try transaction.serverLosses.add(LostCopy(item: item.id, remoteID: remoteID, content: base), in: account)
        }
        if !current.isDeleted, !item.isPending { try transaction.serverLosses.note(.removal, of: item) }
        let support = try transaction.accounts.support(for: Content.kind, in: account)
        // Only a trash keeps the id for the item.
        if support?.hasTrash != true { try transaction.syncedItems.unlink(item) }
        try transaction.syncedItems.update(current, Reconciler(support: support).mergingDeletion)
    }

    /// Takes in what an earlier attempt to create an item was found to have made.
    func receive<Content: ItemContent>(created remote: RemoteItem<Content>, for change: OutgoingChange<Content>) throws
    {
        let item = change.item
        let theirs = try localContent(of: remote, in: item.account) ?? item.content
        try claim(remote.id, for: item)
        let current = try reader.items.stored(Content.self, item.id)
        var match = ItemMatcher.Match(item: current)
        if change.unansweredWrite == nil {
            match.lostCopy = try ItemMatcher(reader: reader, account: item.account)
                .missingCreation(of: item, thatIs: theirs)
        }
        _ = try merge(Arrival(remote: remote, theirs: theirs, account: item.account, match: match), into: current)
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
        guard isCreation else { return }
        try transaction.serverLosses.removeCopies(of: item) { $0.remoteID == reply.id }
        try giveLinkToTodos(madeFrom: item.with(theirs))
    }

    private func arrival<Content: ItemContent>(
        of remote: RemoteItem<Content>, in account: AccountID
    ) throws -> Arrival<Content>? {
        try transaction.servers.removeUnreadable(Content.kind, remoteID: remote.id, in: account)
        guard let theirs = try localContent(of: remote, in: account) else { return nil }
        let match = try ItemMatcher(reader: reader, account: account).match(remote, as: theirs)
        return Arrival(remote: remote, theirs: theirs, account: account, match: match)
    }

    private func receive<Content: ItemContent>(_ arrival: Arrival<Content>) throws -> Bool {
        let match = arrival.match
        if let displaced = match.displaced { try release(displaced.item) }
        if let current = match.item, !match.isElsewhere { return try merge(arrival, into: current) }
        if let current = match.item, match.lostCopy != nil, try withdrawSecondCopy(of: current) {
            return try merge(arrival, into: current)
        }
        // If the server has both, this one is a copy and needs a UUID of its own.
        let uuid = match.item == nil ? arrival.remote.uuid : nil
        try transaction.syncedItems.add(
            newContent(of: arrival), uuid: uuid ?? .newUUID(), from: arrival.remote, to: arrival.account)
        return true
    }

    /// A post that the person wrote themselves arrives read, and so does an old comment.
    private func newContent<Content: ItemContent>(of arrival: Arrival<Content>) throws -> Content {
        if let comment = arrival.theirs as? CommentContent {
            return try comment.arriving(in: arrival.account, reader: reader) as? Content ?? arrival.theirs
        }
        guard var post = arrival.theirs as? PostContent, let author = post.authorID,
            try author == transaction.accounts.userID(in: arrival.account)
        else { return arrival.theirs }
        post.isUnread = false
        return post as? Content ?? arrival.theirs
    }

    /// The item was sent again because the server had lost it, and now the first copy is back. That one has the
    /// address and the comments, so the second is deleted, as an item of its own that stays in the trash.
    ///
    /// - Returns: False when the person may not delete it.
    private func withdrawSecondCopy<Content: ItemContent>(of current: StoredItem<Content>) throws -> Bool {
        let item = current.item
        guard let remoteID = item.remoteID, let sent = try reader.outbox.entry(of: current).base,
            try !reader.permissions.isReadOnly(item)
        else { return false }
        let second = RemoteItem(
            id: remoteID, content: sent, version: try reader.syncedItems.version(of: item),
            original: try reader.syncedItems.original(of: item))
        try transaction.syncedItems.unlink(item)
        let id = try transaction.syncedItems.add(sent, uuid: .newUUID(), from: second, to: item.account)
        try transaction.items.delete(Content.self, id)
        return true
    }

    /// - Returns: Whether the server's copy held anything new.
    private func merge<Content: ItemContent>(
        _ arrival: Arrival<Content>, into current: StoredItem<Content>
    ) throws -> Bool {
        let item = current.item
        let remote = arrival.remote
        let lost = arrival.match.lostCopy
        let hasSameOriginal = try remote.original.map { try reader.syncedItems.hasOriginal($0, item) } ?? false
        var copy = ServerCopy(
            arrival.theirs, unfinishedFields: remote.unfinishedFields, hasSameOriginal: hasSameOriginal)
        copy.isReverted = arrival.isReverted && lost == nil
        let reconciler = try reconciler(for: item)

        let latest = try lost == nil ? nil : reader.serverLosses.copies(of: item).first { $0.remoteID != nil }

        let isPartial = try Content.kind == .post && transaction.partialPosts.remove(item.id)

        var hasRemoteChanges = false
        try transaction.syncedItems.update(current) { stored in
            let state = isPartial ? stored.completed(from: arrival.theirs) : stored
            let outcome =
                lost.map { reconciler.merging(copy, foundAgain: $0.content, lastLost: latest?.content, into: state) }
                ?? reconciler.merging(copy, into: state)
            hasRemoteChanges = outcome.hasRemoteChanges
            return outcome.state
        }
        try transaction.syncedItems.link(item.id, to: remote, in: item.account)
        if let lost {
            try transaction.serverLosses.remove(lost)
        } else if item.remoteID != remote.id {
            // What is gone from one list and turns up in another has been moved, not lost. It may be moved back.
            try transaction.serverLosses.removeCopies(of: item) {
                !$0.isMissingCreation && $0.content.value(of: .list) != arrival.theirs.value(of: .list)
            }
        }
        if copy.isReverted, hasRemoteChanges { try transaction.serverLosses.note(.reversion, of: item) }
        if let step = item as? Todo, let theirs = arrival.theirs as? TodoContent {
            try transaction.dropLateTick(of: step, mergedWith: theirs)
        }
        return hasRemoteChanges
    }

    private func reconciler<Content: ItemContent>(for item: Item<Content>) throws -> Reconciler<Content> {
        let support = try transaction.accounts.support(for: Content.kind, in: item.account)
        let mayMergeSource = item.isPending && support?.fields.contains(.format) == true
        let baseHTML = mayMergeSource ? try reader.syncedItems.original(of: item) : nil
        return Reconciler(support: support, baseHTML: baseHTML, render: TextFormat.renderHTML)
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
        try release(other.item)
    }

    /// Takes in that an item's id on the server is now another's.
    private func release<Content: ItemContent>(_ item: Item<Content>) throws {
        guard let remoteID = item.remoteID else { return }
        try receiveDeletion(Content.self, remoteID: remoteID, in: item.account)
        try transaction.syncedItems.unlink(item)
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
