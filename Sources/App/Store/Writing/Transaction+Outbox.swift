import PosternModel

extension Transaction {
    /// The server's copy of an item that has an edit waiting; nil when the server has none.
    func base<Content: ItemContent>(of item: Item<Content>) throws -> Content? {
        try database.value(
            "SELECT base FROM outbox WHERE kind = \(Content.kind) AND item = \(item.id)",
            as: JSONColumn<[FieldName: FieldValue]>.self
        ).map { Content().applying($0.value) }
    }

    /// Keeps an outbox row for exactly as long as the item differs from `base`, so repeated edits merge into one
    /// and an edit that is taken back is never sent.
    func updateOutbox<Content: ItemContent>(
        for item: Item<Content>, content: Content, isDeleted: Bool, base: Content?
    ) throws {
        let held = try cachedAccount(item.account).capabilities[Content.kind]?.fields ?? []
        let differs = base.map { isDeleted || !held.isDisjoint(with: content.differences(from: $0)) } ?? !isDeleted
        if differs {
            try setBase(base, of: item.id, in: item.account)
        } else {
            try database.run("DELETE FROM outbox WHERE kind = \(Content.kind) AND item = \(item.id)")
        }
    }

    func setBase<Content: ItemContent>(_ base: Content?, of id: ItemID, in account: AccountID) throws {
        try database.run(
            """
            INSERT INTO outbox (kind, item, account, base)
            VALUES (\(Content.kind), \(id), \(account), \(try base.map { try JSONColumn($0.record) }))
            ON CONFLICT (kind, item) DO UPDATE SET base = excluded.base
            """)
    }

    func recordConflicts<Content: ItemContent>(_ names: Set<FieldName>, theirs: Content, of item: Item<Content>) throws
    {
        for field in Content.fields where names.contains(field.name) {
            try recordConflict(field.name.rawValue, theirs: field.value(theirs), of: item)
        }
    }

    func recordConflict<Content: ItemContent>(_ field: String, theirs: FieldValue, of item: Item<Content>) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO conflicts (kind, item, account, field, theirs)
            VALUES (\(Content.kind), \(item.id), \(item.account), \(field), \(theirs))
            """)
    }
}
