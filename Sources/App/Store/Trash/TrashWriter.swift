import FoundationEssentials
import PosternModel

/// Takes items out of the trash: back into their lists, or away for good. They get there by being deleted.
public struct TrashWriter {
    let transaction: Transaction

    private var database: Database { transaction.database }

    /// Puts an item back. If its server no longer has it, it is sent as a new one.
    ///
    /// - Returns: Whether it was in the trash.
    @discardableResult
    public func restore(_ id: TrashEntry.ID) throws -> Bool { try restore(id.kind.contentType, id.item) }

    /// Removes items for good, with their history. One whose deletion has yet to reach its server stays.
    ///
    /// - Returns: How many were removed.
    @discardableResult
    public func purge(_ ids: some Sequence<TrashEntry.ID>) throws -> Int {
        // The search index can only give up rows that it has been told of.
        try transaction.updateDerivedData()
        var count = 0
        for id in ids {
            let isItem: SQL = "kind = \(id.kind) AND item = \(id.item)"
            guard try database.exists("trash WHERE \(isItem)"), try !database.exists("outbox WHERE \(isItem)") else {
                continue
            }
            for comment in try comments(on: id) { try removeRows(of: TrashEntry.ID(.comment, comment)) }
            try removeRows(of: id)
            count += 1
        }
        return count
    }

    /// Notes that the person has seen what syncs have removed.
    public func markAsSeen(in accounts: [AccountID]) throws {
        try database.run("UPDATE trash SET unseen = FALSE WHERE account IN (\(each: accounts)) AND unseen")
    }

    func didDelete(_ ids: [ItemID], of kind: ItemKind, in account: AccountID) throws {
        let reason = TrashReason(transaction.origin)
        let keptUntil = transaction.now + Double(TrashEntry.daysKept * Day.seconds)
        try database.run(
            """
            INSERT INTO trash (kind, item, account, reason, removed, keptUntil, unseen)
            SELECT \(kind), value, \(account), \(reason), \(transaction.now), \(keptUntil), \(reason == .sync)
            FROM (\(json: ids))
            """)
    }

    func didRestore(_ ids: [ItemID], of kind: ItemKind) throws {
        try database.run("DELETE FROM trash WHERE kind = \(kind) AND item IN (\(json: ids))")
    }

    private func restore<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws -> Bool {
        let current = try transaction.reader.items.stored(type, id)
        guard current.isDeleted else { return false }
        let support = try transaction.accounts.support(for: Content.kind, in: current.item.account)
        let isOnServer = try transaction.reader.outbox.entry(of: current).isOnServer
        let content = current.item.content.restored(to: support, isOnServer: isOnServer)
        // The server has nothing left that the person's deletion could be in conflict with.
        if !isOnServer, try ConflictReader(database: database).conflicts(of: current.item).deletedBy == .person {
            try transaction.conflicts.set(ItemConflicts(), of: current.item, isDeleted: true)
        }
        try transaction.items.write(content, isDeleted: false, over: current)
        return true
    }

    /// Comments are hidden with their post, and of no use without it.
    private func comments(on id: TrashEntry.ID) throws -> [ItemID] {
        guard id.kind == .post else { return [] }
        return try database.all(
            "SELECT id FROM comments WHERE (account, post) = (SELECT account, uuid FROM posts WHERE id = \(id.item))"
        ) { try $0.next() }
    }

    private func removeRows(of id: TrashEntry.ID) throws {
        if SearchIndex.kinds.contains(id.kind) {
            try SearchIndex.remove(id.kind, where: "id = \(id.item)", in: database)
        }
        for table: SQL in ["trash", "versions", "conflicts", "outbox", "readOnlyItems"] {
            try database.run("DELETE FROM \(table) WHERE kind = \(id.kind) AND item = \(id.item)")
        }
        try database.run("DELETE FROM \(table: id.kind) WHERE id = \(id.item)")
    }
}
