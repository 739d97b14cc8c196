import PosternModel

/// The three-way merge of an item with its server's copy, which then becomes its base.
extension Transaction {
    /// Merges a copy that was pulled or fetched.
    ///
    /// - Returns: Whether it brought anything new.
    func receive<Content: ItemContent>(
        _ remote: RemoteItem<Content>, theirs: Content, into current: StoredItem<Content>
    ) throws -> Bool {
        let item = current.item
        var entry = try entry(of: current)
        if current.isDeleted, !item.isPending {
            let held = try support(for: Content.kind, in: item.account)?.fields ?? []
            try removeConflicts(of: item)
            try link(item.id, to: remote, in: item.account)
            try updateRow(current, to: item.content.taking(held, from: theirs), isDeleted: false, modified: now)
            return true
        }
        let theirs = try keepingSource(in: theirs, from: remote, of: item, base: entry.base)
        var base = entry.likelyBase(mine: item.content, theirs: theirs)
        if !entry.isOnServer {
            try removeConflicts([deletionField], of: item)
            entry.release()
            entry.isUnfinished = !remote.unfinishedFields.isEmpty
            base = base.taking(remote.unfinishedFields, from: theirs)
        }
        return try merge(base: base, mine: item.content, theirs: theirs, from: remote, into: current, entry: entry)
    }

    /// Merges the reply to a write. A field that was written takes the server's spelling, unless it has been edited
    /// since.
    public func finishSending<Content: ItemContent>(_ change: Outgoing<Content>, reply remote: RemoteItem<Content>)
        throws
    {
        let current = try stored(Content.self, change.item.id)
        let item = current.item
        let sent = change.item.content
        let theirs = try localContent(of: remote, in: item.account) ?? sent
        let held = try support(for: Content.kind, in: item.account)?.fields ?? []
        let written = change.base == nil ? held : change.fields.pairingBodyWithFormat.intersection(held)
        let kept = item.content.differences(from: sent).pairingBodyWithFormat.union(remote.unfinishedFields)

        var entry = try entry(of: current)
        entry.release()
        entry.isUnfinished = change.base == nil && !remote.unfinishedFields.isEmpty
        try claim(remote.id, for: item)
        _ = try merge(
            base: sent.taking(written, from: theirs),
            mine: item.content.taking(written.subtracting(kept), from: theirs),
            theirs: theirs, from: remote, into: current, entry: entry)
        if change.base == nil, let link = (theirs as? PostContent)?.link { try giveLink(link, toTodosOf: item.uuid) }
    }

    /// A to-do that was made from a post before its server had it has been waiting for the address.
    private func giveLink(_ link: String, toTodosOf post: String) throws {
        for todo in try stored(TodoContent.self, where: "post = \(post) AND link IS NULL AND NOT deleted")
        where try !isReadOnly(todo.item) {
            try change(TodoContent.self, todo.item.id) { $0.link = link }
        }
    }

    /// A server may keep a body only as the HTML that was made of it. While that is as it was, so is the source.
    private func keepingSource<Content: ItemContent>(
        in theirs: Content, from remote: RemoteItem<Content>, of item: Item<Content>, base: Content?
    ) throws -> Content {
        guard let base, let original = remote.original, theirs.differences(from: base).contains(.format) else {
            return theirs
        }
        let query: SQL = "SELECT 1 FROM \(table: Content.kind) WHERE id = \(item.id) AND original = \(original)"
        return try database.value(query) == true ? theirs.taking([.body, .format], from: base) : theirs
    }

    private func merge<Content: ItemContent>(
        base: Content, mine: Content, theirs: Content, from remote: RemoteItem<Content>,
        into current: StoredItem<Content>, entry: OutboxEntry<Content>
    ) throws -> Bool {
        let item = current.item
        let support = try support(for: Content.kind, in: item.account)
        let held = support?.fields ?? []
        let serverSet = support?.serverSetFields ?? []
        let theirChanges = theirs.differences(from: base).intersection(held)
        let merge = Merge(base: base, mine: mine.taking(serverSet, from: theirs), theirs: theirs, fields: held)
        let isDeletionDisputed = current.isDeleted && !theirChanges.isSubset(of: serverSet)
        let isDeleted = current.isDeleted && !isDeletionDisputed

        try link(item.id, to: remote, in: item.account)
        try updateRow(current, to: merge.content, isDeleted: isDeleted, modified: now)
        if !theirChanges.isEmpty {
            let agreed = theirChanges.subtracting(merge.content.differences(from: theirs))
            try removeConflicts(agreed.map(\.rawValue), of: item)
            try recordConflicts(merge.conflicts, theirs: theirs, of: item)
            if isDeletionDisputed { try recordDeletionConflict(of: item, byServer: false) }
            try updateConflicts(of: item, to: merge.content, isDeleted: isDeleted)
        }
        var entry = entry
        entry.base = theirs
        entry.isOnServer = true
        entry.attempt = nil
        try settle(entry, of: item, content: merge.content, isDeleted: isDeleted)
        return !theirChanges.isEmpty
    }
}

extension OutboxEntry {
    /// The copy from which both sides went on, allowing for a write that arrived though its reply did not. With no
    /// common past it is a blank item, so that only fields which both sides filled in can conflict.
    fileprivate func likelyBase(mine: Content, theirs: Content) -> Content {
        let base = base ?? Content()
        guard let attempt, attempt.kind != .delete else { return base }
        let sent = Content().applying(attempt.record)
        guard attempt.kind == .update else { return sent }
        // A field stays on the old base if the server still has that, or if both sides have left it either way.
        let disputed = theirs.differences(from: sent).intersection(mine.differences(from: base))
        return base.taking(theirs.differences(from: base).subtracting(disputed), from: sent)
    }
}
