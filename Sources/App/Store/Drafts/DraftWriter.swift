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

    func keep(_ draft: Draft) throws {
        try transaction.database.run(
            """
            INSERT OR REPLACE INTO drafts (id, kind, account, item, base, fields)
            VALUES (\(draft.id), \(draft.kind), \(draft.account), \(draft.item),
                \(try JSONColumn(draft.base)), \(try JSONColumn(draft.values)))
            """)
    }
}
