import FoundationEssentials
import PosternModel

/// The only two statements that change an item's content. Edits and pulls both end here.
extension Transaction {
    func insertRow<Content: ItemContent>(
        _ content: Content, account: AccountID, uuid: String, modified: Date
    ) throws -> ItemID {
        try database.run(
            """
            INSERT INTO \(table: Content.kind) (account, uuid, modified, \(columnsOf: Content.self))
            VALUES (\(account), \(uuid), \(modified), \(each: Content.fields.map { $0.value(content) }))
            """)
        let id = ItemID(rawValue: database.lastRowID)
        searchIndex.didInsert(id, of: Content.kind)
        if Content.kind == .todo { families.touch(id) }
        journal?.append(Change(id, in: account, from: content, to: content, deleted: (true, false)))
        return id
    }

    func updateRow<Content: ItemContent>(
        _ current: StoredItem<Content>, to content: Content, isDeleted: Bool, modified: Date
    ) throws {
        let changed = content.differences(from: current.item.content)
        guard !changed.isEmpty || isDeleted != current.isDeleted else { return }
        let item = current.item
        try searchIndex.willChange(changed, of: item.id, kind: Content.kind, in: database)
        if Content.kind == .todo, isDeleted != current.isDeleted || !changed.isDisjoint(with: Families.fields) {
            families.touch(item.id)
        }
        journal?.append(
            Change(item.id, in: item.account, from: item.content, to: content, deleted: (current.isDeleted, isDeleted)))
        let assignments: [SQL] =
            Content.fields.filter { changed.contains($0.name) }.map { "\(column: $0.name) = \($0.value(content))" }
            + ["deleted = \(isDeleted)", "modified = \(modified)"]
        try database.run(
            "UPDATE \(table: Content.kind) SET \(assignments.joined(by: ", ")) WHERE id = \(current.item.id)")
    }

    /// Brings up to date what is worked out from the items: the search index and the order of subtasks.
    func updateDerivedData() throws {
        try families.arrange(in: database)
        try searchIndex.flush(in: database)
    }
}
