import PosternModel

/// The outbox's side of the write path.
extension Transaction {
    /// Queues an item that has just been inserted, unless its kind stays on this computer.
    func queueAddition<Content: ItemContent>(of content: Content, id: ItemID, in account: AccountID) throws {
        guard try support(for: Content.kind, in: account) != nil else { return }
        try checkWritable(content, in: account)
        try store(OutboxEntry<Content>(isOnServer: false), of: id, in: account)
    }

    /// Queues the change from `current`, as far as its server holds it.
    func queueChange<Content: ItemContent>(
        to content: Content, isDeleted: Bool, from current: StoredItem<Content>
    ) throws {
        let item = current.item
        let changed = content.differences(from: item.content)
        try updateConflicts(of: item, to: content, isDeleted: isDeleted)
        guard let fields = try support(for: Content.kind, in: item.account)?.sentFields,
            !fields.isDisjoint(with: changed) || isDeleted != current.isDeleted
        else { return }

        var entry = try entry(of: current)
        // Going back to the server's copy is allowed even where writing no longer is.
        if entry.differs(from: content, isDeleted: isDeleted, in: fields) {
            try checkWritable(content, in: item.account)
            if entry.isOnServer, let base = entry.base {
                try checkWritable(base, in: item.account)
                if try isMarkedReadOnly(item) { throw StoreError.readOnlyItem(Content.kind, label: content.label) }
            }
        }
        if entry.state != .uncertain || isDeleted { entry.release() }
        try settle(entry, of: item, content: content, isDeleted: isDeleted)
    }

    /// Keeps an outbox row for exactly as long as there is something to send or to find out, so repeated edits merge
    /// into one and an edit that is taken back is never sent.
    func settle<Content: ItemContent>(
        _ entry: OutboxEntry<Content>, of item: Item<Content>, content: Content, isDeleted: Bool
    ) throws {
        let fields = try support(for: Content.kind, in: item.account)?.sentFields ?? []
        if entry.attempt != nil || entry.isUnfinished || entry.differs(from: content, isDeleted: isDeleted, in: fields)
        {
            try store(entry, of: item.id, in: item.account)
        } else if item.isPending {
            try database.run("DELETE FROM outbox WHERE kind = \(Content.kind) AND item = \(item.id)")
        }
    }

    /// Edits the entry of an item whose content stays as it is.
    func changeEntry<Content: ItemContent>(
        of current: StoredItem<Content>, _ edit: (inout OutboxEntry<Content>) throws -> Void
    ) throws {
        guard current.item.isPending else { return }
        var entry = try entry(of: current)
        try edit(&entry)
        try settle(entry, of: current.item, content: current.item.content, isDeleted: current.isDeleted)
    }

    /// Nil when the kind stays on this computer.
    func support(for kind: ItemKind, in account: AccountID) throws -> Capabilities.Support? {
        try cachedAccount(account).capabilities[kind]
    }

    private func store<Content: ItemContent>(_ entry: OutboxEntry<Content>, of id: ItemID, in account: AccountID) throws
    {
        let attempt = try entry.attempt.map(JSONColumn.init)
        let base = try entry.base.map { try JSONColumn($0.record) }
        try database.run(
            """
            INSERT INTO outbox (kind, item, account, state, reason, notBefore, onServer, unfinished, attempt, base)
            VALUES (\(Content.kind), \(id), \(account), \(entry.state), \(entry.reason), \(entry.notBefore),
                \(entry.isOnServer), \(entry.isUnfinished), \(attempt), \(base))
            ON CONFLICT (kind, item) DO UPDATE SET
                state = excluded.state, reason = excluded.reason, notBefore = excluded.notBefore,
                onServer = excluded.onServer, unfinished = excluded.unfinished, attempt = excluded.attempt,
                base = excluded.base
            """)
    }

    private func checkWritable<Content: ItemContent>(_ content: Content, in id: AccountID) throws {
        let account = try cachedAccount(id)
        if account.capabilities[Content.kind]?.isWritable == false {
            throw StoreError.readOnly(account: account.name, kind: Content.kind)
        }
        if let list = try readOnlyList(holding: content, in: id) { throw StoreError.readOnlyList(list) }
    }
}
