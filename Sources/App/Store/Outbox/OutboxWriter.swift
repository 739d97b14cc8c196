import PosternModel

/// Keeps an item's outbox entry for exactly as long as there is something to send or to find out. Repeated edits thus
/// merge into one, and an edit that is undone is never sent.
public struct OutboxWriter {
    let transaction: Transaction

    private var permissions: PermissionReader { transaction.reader.permissions }

    /// Edits the entry of an item whose content stays as it is. An item that has no entry gets none.
    public func change<Content: ItemContent>(
        entryOf current: StoredItem<Content>, _ edit: (inout OutboxEntry<Content>) -> Void
    ) throws {
        guard current.item.isPending else { return }
        var entry = try transaction.reader.outbox.entry(of: current)
        edit(&entry)
        try storeIfNeeded(entry, of: current.item, isDeleted: current.isDeleted)
    }

    /// Queues an item that has just been inserted, unless its kind stays on this computer.
    func queueAddition<Content: ItemContent>(of content: Content, id: ItemID, in account: AccountID) throws {
        guard try transaction.accounts.support(for: Content.kind, in: account) != nil else { return }
        try checkWritable(content, in: account)
        try store(OutboxEntry<Content>(serverCopy: nil), of: id, in: account)
    }

    /// Queues a change to something that the item's server holds.
    func queueChange<Content: ItemContent>(
        to content: Content, isDeleted: Bool, from current: StoredItem<Content>
    ) throws {
        let edited = current.item.with(content)
        var entry = try transaction.reader.outbox.entry(of: current)
        // Going back to the server's copy is allowed even where writing no longer is.
        if entry.differs(from: content, isDeleted: isDeleted, in: try sentFields(of: edited)) {
            try checkWritable(content, in: edited.account)
            if entry.isOnServer, let base = entry.base {
                try checkWritable(base, in: edited.account)
                if let refusal = try permissions.refusal(ifLocked: edited) { throw refusal }
            }
        }
        // An edit does not tell whether an uncertain creation arrived, so sending it could still make a second copy.
        if entry.state != .uncertain || isDeleted { entry.clearFailure() }
        try storeIfNeeded(entry, of: edited, isDeleted: isDeleted)
    }

    func store<Content: ItemContent>(_ entry: OutboxEntry<Content>, of id: ItemID, in account: AccountID) throws {
        let attempt = try entry.attempt.map(JSONColumn.init)
        let base = try entry.base.map { try JSONColumn($0.record) }
        try transaction.database.run(
            """
            INSERT INTO outbox (kind, item, account, state, reason, notBefore, onServer, unfinished, attempt, base)
            VALUES (\(only: Content.kind), \(id), \(account), \(entry.state), \(entry.reason), \(entry.notBefore),
                \(entry.isOnServer), \(entry.isUnfinished), \(attempt), \(base))
            ON CONFLICT (kind, item) DO UPDATE SET
                state = excluded.state, reason = excluded.reason, notBefore = excluded.notBefore,
                onServer = excluded.onServer, unfinished = excluded.unfinished, attempt = excluded.attempt,
                base = excluded.base
            """)
    }

    func removeEntry<Content: ItemContent>(of item: Item<Content>) throws {
        guard item.isPending else { return }
        try transaction.database.run("DELETE FROM outbox WHERE kind = \(only: Content.kind) AND item = \(item.id)")
    }

    private func storeIfNeeded<Content: ItemContent>(
        _ entry: OutboxEntry<Content>, of item: Item<Content>, isDeleted: Bool
    ) throws {
        if entry.isNeeded(for: item.content, isDeleted: isDeleted, sentFields: try sentFields(of: item)) {
            try store(entry, of: item.id, in: item.account)
        } else {
            try removeEntry(of: item)
        }
    }

    private func sentFields<Content: ItemContent>(of item: Item<Content>) throws -> Set<FieldName> {
        try transaction.accounts.support(for: Content.kind, in: item.account)?.sentFields ?? []
    }

    private func checkWritable(_ content: some ItemContent, in account: AccountID) throws {
        let account = try transaction.accounts.cached(account)
        if let refusal = try permissions.refusal(toWrite: content, in: account) { throw refusal }
    }
}
