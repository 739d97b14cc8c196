import PosternModel
import PosternStore

/// Finds the item that a server is speaking of. Its id is not enough: servers lose items, list them again, and give
/// their ids to others.
struct ItemMatcher {
    struct Match<Content: ItemContent> {
        /// Nil when the item is new here.
        var item: StoredItem<Content>?
        /// Set when the server had lost the item.
        var lostCopy: LostCopy<Content>?
        /// Another item, which had the id until now.
        var displaced: StoredItem<Content>?
        /// Whether the server was believed to have `item` under another id. It has then moved, or is there twice.
        var isElsewhere: Bool = false
    }

    let reader: Reader
    let account: AccountID

    /// - Parameter theirs: The content of `remote`, with UUIDs for references.
    func match<Content: ItemContent>(_ remote: RemoteItem<Content>, as theirs: Content) throws -> Match<Content> {
        let holder = try reader.syncedItems.stored(Content.self, remoteID: remote.id, in: account)
        let entry = try holder.map(reader.outbox.entry)
        let known = entry?.isOnServer == true ? entry?.base : nil
        if let holder, let known, known.label == theirs.label, !theirs.isUnrelated(to: known) {
            return Match(item: holder)
        }
        if let holder, known != nil, remote.uuid == holder.item.uuid { return Match(item: holder) }

        var copies = try reader.serverLosses.copies(Content.self, remoteID: remote.id, in: account)
        if let holder, known == nil { copies += try lostCopies(of: holder.item).filter { $0.remoteID == remote.id } }
        var match = Match<Content>()
        if let holder, let known, theirs.isLikelySame(as: known) {
            match.item = holder
        } else if let found = try first(of: copies, thatIs: theirs, uuid: remote.uuid) {
            match = found
        } else if let holder, let known, !theirs.isUnrelated(to: known) {
            match.item = holder
        } else if let uuid = remote.uuid, let item = try reader.items.stored(Content.self, uuid: uuid, in: account) {
            match.item = item
            match.lostCopy = try missingCreation(of: item.item, thatIs: theirs)
        }
        guard match.item?.item.id != holder?.item.id else {
            if known != nil { match.lostCopy = nil }
            return match
        }
        match.displaced = holder
        match.isElsewhere = try match.item.map { try reader.outbox.entry(of: $0).isOnServer } ?? false
        return match
    }

    /// The copies that the server once had of an item that it lacks. Format 1 kept no more of one than its id.
    func lostCopies<Content: ItemContent>(of item: Item<Content>) throws -> [LostCopy<Content>] {
        let copies = try reader.serverLosses.copies(of: item).filter { !$0.isMissingCreation }
        guard copies.isEmpty, let remoteID = item.remoteID else { return copies }
        return [LostCopy(item: item.id, remoteID: remoteID, content: item.content)]
    }

    /// What an unanswered creation of the item made, if `theirs` still says just that.
    func missingCreation<Content: ItemContent>(
        of item: Item<Content>, thatIs theirs: Content
    ) throws -> LostCopy<Content>? {
        let sent = try reader.serverLosses.copies(of: item).first {
            $0.isMissingCreation && $0.content.differences(from: theirs).isDisjoint(with: [.title, .body, .notes])
        }
        // The server chose the list, so that is no change of the person's.
        return sent.map {
            LostCopy(item: item.id, remoteID: nil, content: $0.content.taking([.list], from: item.content))
        }
    }

    private func first<Content: ItemContent>(
        of copies: [LostCopy<Content>], thatIs theirs: Content, uuid: String?
    ) throws -> Match<Content>? {
        for copy in copies {
            let stored = try reader.items.stored(Content.self, copy.item)
            let isSame = uuid.map { $0 == stored.item.uuid } ?? theirs.isLikelySame(as: copy.content)
            if isSame { return Match(item: stored, lostCopy: copy) }
        }
        return nil
    }
}
