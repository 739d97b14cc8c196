import PosternModel

/// What a server says, merged with what the person has done. A waiting edit is never overwritten.
extension Transaction {
    /// - Returns: Whether the item is new or has changed. A comment on a post that is not here is passed over.
    @discardableResult
    public func receive<Content: ItemContent>(_ remote: RemoteItem<Content>, in account: AccountID) throws -> Bool {
        let translated = try remote.content.translatingReferences { kind, id in
            try database.value("SELECT uuid FROM \(table: kind) WHERE account = \(account) AND remoteID = \(id)")
        }
        guard let theirs = translated else { return false }
        guard let current = try stored(Content.self, remoteID: remote.id, in: account) else {
            try link(insertRow(theirs, account: account, uuid: Self.newUUID(), modified: now), to: remote)
            return true
        }
        try link(current.item.id, to: remote)
        return try merge(theirs, into: current)
    }

    /// - Returns: Whether there was such an item.
    @discardableResult
    public func receiveDeletion<Content: ItemContent>(
        _ type: Content.Type, remoteID: String, in account: AccountID
    ) throws -> Bool {
        guard let current = try stored(type, remoteID: remoteID, in: account) else { return false }
        let item = current.item
        let isEdited = item.isPending && !current.isDeleted
        if isEdited { try recordConflict(deletionField, theirs: true.fieldValue, of: item) }
        try updateRow(current, to: item.content, isDeleted: !isEdited, modified: now)
        try updateOutbox(for: item, content: item.content, isDeleted: !isEdited, base: nil)
        return true
    }

    public func receive(_ author: Author, in account: AccountID) throws {
        try database.run(
            """
            INSERT INTO authors (account, id, name, username, email)
            VALUES (\(account), \(author.id), \(author.name), \(author.username), \(author.email))
            ON CONFLICT DO UPDATE SET name = excluded.name, username = excluded.username, email = excluded.email
            """)
    }

    private func merge<Content: ItemContent>(_ theirs: Content, into current: StoredItem<Content>) throws -> Bool {
        let item = current.item
        let held = try cachedAccount(item.account).capabilities[Content.kind]?.fields ?? []
        let base = try base(of: item) ?? item.content
        let theyChanged = !held.isDisjoint(with: theirs.differences(from: base))
        let merge = Merge(base: base, mine: item.content, theirs: theirs, fields: held)

        let isDeletedHere = current.isDeleted && item.isPending
        if isDeletedHere && theyChanged { try recordConflict(deletionField, theirs: false.fieldValue, of: item) }
        let staysDeleted = isDeletedHere && !theyChanged
        try updateRow(current, to: merge.content, isDeleted: staysDeleted, modified: now)
        if item.isPending {
            try recordConflicts(merge.conflicts, theirs: theirs, of: item)
            try updateOutbox(for: item, content: merge.content, isDeleted: staysDeleted, base: theirs)
        }
        return theyChanged || staysDeleted != current.isDeleted
    }

    private func stored<Content: ItemContent>(
        _ type: Content.Type, remoteID: String, in account: AccountID
    ) throws -> StoredItem<Content>? {
        try stored(type, where: "account = \(account) AND remoteID = \(remoteID) LIMIT 1").first
    }

    private func link<Content: ItemContent>(_ id: ItemID, to remote: RemoteItem<Content>) throws {
        try database.run(
            """
            UPDATE \(table: Content.kind)
            SET remoteID = \(remote.id), version = \(remote.version), original = \(remote.original)
            WHERE id = \(id) AND (remoteID, version, original) IS NOT (\(remote.id), \(remote.version), \(remote.original))
            """)
    }
}
