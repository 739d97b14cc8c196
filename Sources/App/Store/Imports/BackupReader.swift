import PosternModel

/// Reads the trash and the history for a backup, an item at a time.
public struct BackupReader {
    let database: Database

    /// The earliest first.
    public func forEachRemoval(
        of kinds: Set<ItemKind>, in accounts: [AccountID], _ body: (TrashEntry.ID, Removal) throws -> Void
    ) throws {
        try database.forEach(
            """
            SELECT kind, item, reason, removed, keptUntil, id FROM trash
            WHERE +account IN (\(each: accounts)) AND +kind IN (\(each: kinds)) ORDER BY removed, id
            """
        ) { row in
            let id = TrashEntry.ID(try row.next(), try row.next())
            let removal = Removal(
                reason: try row.next(), date: try row.next(), keptUntil: try row.next(), sequence: try row.next())
            try body(id, removal)
        }
    }

    /// The text that the item came from.
    public func original(of id: TrashEntry.ID) throws -> String? {
        try database.value("SELECT original FROM \(table: id.kind) WHERE id = \(id.item)")
    }

    /// The UUIDs of the comments that answer this one.
    public func replies(to comment: Comment) throws -> [String] {
        try database.all(
            """
            SELECT uuid FROM comments
            WHERE account = \(comment.account) AND post = \(comment.post) AND parent = \(comment.uuid) ORDER BY +id
            """
        ) { try $0.next() }
    }

    /// Hands over each item whose text has ever changed; those in the trash come last.
    public func forEachHistory<Content: ItemContent>(
        of type: Content.Type, in accounts: [AccountID], _ body: (Item<Content>, VersionChain) throws -> Void
    ) throws {
        try database.forEach(
            """
            SELECT id FROM \(table: Content.kind)
            WHERE id IN (SELECT item FROM versions WHERE kind = \(Content.kind)) AND +account IN (\(each: accounts))
            ORDER BY deleted, id
            """
        ) { row in
            let item = try ItemReader(database: database).stored(type, row.next(ItemID.self)).item
            try body(item, chain(of: item))
        }
    }

    func chain<Content: ItemContent>(of item: Item<Content>) throws -> VersionChain {
        let headers = try HistoryReader(database: database).headers(of: item)
        let deltas: [String?] = try database.all(
            "SELECT delta FROM versions WHERE kind = \(Content.kind) AND item = \(item.id) ORDER BY number DESC"
        ) { try $0.next() }
        var chain = VersionChain(newest: ItemVersion(headers[0], body: ItemText(of: item.content).body))
        for (header, stored) in zip(headers, deltas).dropFirst() {
            let link = VersionChain.Link(header, delta: stored.map(TextDelta.init(stored:)) ?? .unchanged)
            guard chain.append(link) != nil else {
                let detail = "version \(header.number) of \(Content.kind.noun) \(item.id) cannot be read"
                throw StoreError.damaged(path: database.path, detail: detail)
            }
        }
        return chain
    }
}
