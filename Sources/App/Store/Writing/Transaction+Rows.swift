import FoundationEssentials
import PosternModel

/// The only two statements that change an item's content. Edits and pulls both end here.
extension Transaction {
    func insertRow<Content: ItemContent>(
        _ content: Content, account: AccountID, uuid: String, modified: Date
    ) throws -> ItemID {
        let columns = Content.fields.map { "\(column: $0.name)" as SQL }.joined(by: ", ")
        try database.run(
            """
            INSERT INTO \(table: Content.kind) (account, uuid, modified, \(columns))
            VALUES (\(account), \(uuid), \(modified), \(each: Content.fields.map { $0.value(content) }))
            """)
        return ItemID(rawValue: database.lastRowID)
    }

    func updateRow<Content: ItemContent>(
        _ current: StoredItem<Content>, to content: Content, isDeleted: Bool, modified: Date
    ) throws {
        let changed = content.differences(from: current.item.content)
        guard !changed.isEmpty || isDeleted != current.isDeleted else { return }
        let assignments: [SQL] =
            Content.fields.filter { changed.contains($0.name) }.map { "\(column: $0.name) = \($0.value(content))" }
            + ["deleted = \(isDeleted)", "modified = \(modified)"]
        try database.run(
            "UPDATE \(table: Content.kind) SET \(assignments.joined(by: ", ")) WHERE id = \(current.item.id)")
    }
}
