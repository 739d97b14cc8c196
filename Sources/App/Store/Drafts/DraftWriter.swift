import PosternModel

public struct DraftWriter {
    let transaction: Transaction

    public func discard(_ draft: Draft) throws {
        try transaction.database.run("DELETE FROM drafts WHERE id = \(draft.id)")
    }

    /// Makes the draft's edit, or its new item in `account`, and drops the draft.
    ///
    /// - Returns: The item, and whether a field had also been changed elsewhere.
    public func save<Content: ItemContent>(
        _ content: Content, from draft: Draft, newIn account: AccountID
    ) throws -> (id: ItemID, hasConflict: Bool) {
        try discard(draft)
        // An item that has been purged from the trash meanwhile is made anew.
        guard let id = draft.item,
            let current = try transaction.reader.items.stored(Content.self, where: "id = \(id)").first?.item
        else { return (try transaction.items.add(content, to: account), false) }
        let opened = current.with(draft.opened(as: Content.self))
        return (id, try transaction.items.save(content, over: opened))
    }

    func keep(_ changes: [DraftChange], toDraft id: String) throws {
        let database = transaction.database
        let last: Int? = try database.value("SELECT coalesce(max(sequence), 0) FROM draftChanges WHERE draft = \(id)")
        for (sequence, change) in zip(((last ?? 0) + 1)..., changes) {
            let row: (key: String, range: Range<Int>?, text: String?) =
                switch change {
                case .set(let key, let text): (key, nil, text)
                case .replace(let key, let range, let text): (key, range, text)
                }
            try database.run(
                """
                INSERT INTO draftChanges (draft, sequence, field, start, length, text)
                VALUES (\(id), \(sequence), \(row.key), \(row.range?.lowerBound), \(row.range?.count), \(row.text))
                """)
        }
    }

    /// The changes that were kept before go with the old row.
    func keep(_ draft: Draft) throws {
        try discard(draft)
        try transaction.database.run(
            """
            INSERT INTO drafts (id, kind, account, item, base, fields)
            VALUES (\(draft.id), \(draft.kind), \(draft.account), \(draft.item),
                \(try JSONColumn(draft.base)), \(try JSONColumn(draft.values)))
            """)
    }
}
