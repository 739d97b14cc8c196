import PosternModel

/// What a server says, merged with what the person has done. A waiting edit is never overwritten.
extension Transaction {
    /// - Returns: Whether the item is new or has changed. A comment on a post that is not here is passed over.
    @discardableResult
    public func receive<Content: ItemContent>(_ remote: RemoteItem<Content>, in account: AccountID) throws -> Bool {
        try forgetUnreadable(Content.kind, remoteID: remote.id, in: account)
        guard let theirs = try localContent(of: remote, in: account) else { return false }
        if let current = try stored(Content.self, remoteID: remote.id, in: account) {
            return try receive(remote, theirs: theirs, into: current)
        }
        let namesake = try namesake(of: remote, in: account)
        if let namesake, try !entry(of: namesake).isOnServer {
            return try receive(remote, theirs: theirs, into: namesake)
        }
        let uuid = (namesake == nil ? remote.uuid : nil) ?? Self.newUUID()
        try link(insertRow(theirs, account: account, uuid: uuid, modified: now), to: remote, in: account)
        return true
    }

    /// Whether the item's UUID is that of one which the server had under another id. It is then either that item,
    /// moved, or a copy of it. Receiving it after the deletions of the same pull tells which.
    public func mayHaveMoved<Content: ItemContent>(_ remote: RemoteItem<Content>, in account: AccountID) throws -> Bool
    {
        guard let uuid = remote.uuid else { return false }
        let known: String? = try database.value(
            "SELECT remoteID FROM \(table: Content.kind) WHERE account = \(account) AND uuid = \(uuid)")
        return known != nil && known != remote.id
    }

    /// - Returns: Whether the server had such an item until now.
    @discardableResult
    public func receiveDeletion<Content: ItemContent>(
        _ type: Content.Type, remoteID: String, in account: AccountID
    ) throws -> Bool {
        try forgetUnreadable(Content.kind, remoteID: remoteID, in: account)
        guard let current = try stored(type, remoteID: remoteID, in: account) else { return false }
        let item = current.item
        // Without a trash the id may be handed out again, to another item.
        if try support(for: Content.kind, in: account)?.hasTrash != true { try unlink(item) }
        var entry = try entry(of: current)
        guard entry.isOnServer else { return false }

        let isWanted = item.isPending && !current.isDeleted
        let wasOurDoing = entry.attempt?.kind == .delete
        if !isWanted {
            try removeConflicts(of: item)
            try updateRow(current, to: item.content, isDeleted: true, modified: now)
        } else if !wasOurDoing {
            try recordDeletionConflict(of: item, byServer: true)
        }
        // The base and a lost update are kept for the case that the item has only moved.
        if !isWanted || wasOurDoing { entry.attempt = nil }
        entry.isOnServer = false
        entry.isUnfinished = false
        entry.release()
        try settle(entry, of: item, content: item.content, isDeleted: !isWanted)
        return true
    }

    /// The item's content with UUIDs for references; nil when it belongs to something that is not here.
    func localContent<Content: ItemContent>(of remote: RemoteItem<Content>, in account: AccountID) throws -> Content? {
        try remote.content.translatingReferences { kind, id in
            try database.value("SELECT uuid FROM \(table: kind) WHERE account = \(account) AND remoteID = \(id)")
        }
    }

    /// Records where and in which version the server has an item.
    func link<Content: ItemContent>(_ id: ItemID, to remote: RemoteItem<Content>, in account: AccountID) throws {
        let kind = Content.kind
        try database.run(
            """
            UPDATE \(table: kind)
            SET remoteID = \(remote.id), version = \(remote.version), original = \(remote.original)
            WHERE id = \(id)
                AND (remoteID, version, original) IS NOT (\(remote.id), \(remote.version), \(remote.original))
            """)
        try database.run(
            remote.isReadOnly
                ? "INSERT OR IGNORE INTO readOnlyItems VALUES (\(kind), \(id), \(account))"
                : "DELETE FROM readOnlyItems WHERE kind = \(kind) AND item = \(id)")
    }

    /// Frees a server's id for `item`. Any other that holds it was deleted there, or is a second copy of `item`.
    func claim<Content: ItemContent>(_ remoteID: String, for item: Item<Content>) throws {
        guard item.remoteID != remoteID, let other = try stored(Content.self, remoteID: remoteID, in: item.account)
        else { return }
        try receiveDeletion(Content.self, remoteID: remoteID, in: item.account)
        try unlink(other.item)
    }

    private func unlink<Content: ItemContent>(_ item: Item<Content>) throws {
        try database.run("UPDATE \(table: Content.kind) SET remoteID = NULL, version = NULL WHERE id = \(item.id)")
    }

    private func stored<Content: ItemContent>(
        _ type: Content.Type, remoteID: String, in account: AccountID
    ) throws -> StoredItem<Content>? {
        try stored(type, where: "account = \(account) AND remoteID = \(remoteID) LIMIT 1").first
    }

    private func namesake<Content: ItemContent>(
        of remote: RemoteItem<Content>, in account: AccountID
    ) throws -> StoredItem<Content>? {
        try remote.uuid.flatMap { try stored(Content.self, where: "account = \(account) AND uuid = \($0)").first }
    }
}
