import FoundationEssentials
import PosternModel

/// The only statements that change an item's content. Edits and pulls both end here, so the trash, the history, the
/// search index, the order of subtasks, reminders and undo miss nothing.
struct ItemTableWriter {
    let transaction: Transaction

    private var database: Database { transaction.database }

    /// - Parameters:
    ///   - modified: Nil for the time of the transaction.
    ///   - others: Columns that are no field of the item, and their values.
    func insert<Content: ItemContent>(
        _ content: Content, account: AccountID, uuid: String, modified: Date? = nil,
        beside others: (columns: SQL, values: SQL)? = nil
    ) throws -> ItemID {
        let values = Content.fields.map { $0.value(content) }
        let moreColumns: SQL = others.map { ", \($0.columns)" } ?? ""
        let moreValues: SQL = others.map { ", \($0.values)" } ?? ""
        try database.run(
            """
            INSERT INTO \(table: Content.kind) (account, uuid, modified, \(columnsOf: Content.self)\(moreColumns))
            VALUES (\(account), \(uuid), \(modified ?? transaction.now), \(each: values)\(moreValues))
            """)
        let id = ItemID(rawValue: database.lastRowID)
        transaction.searchIndex.didInsert(id, of: Content.kind)
        if Content.kind.hasSubtasks { transaction.subtaskOrder.invalidate(id) }
        try transaction.alarms.didChange(id, in: account, from: nil, to: content, isDeleted: false)
        transaction.recordedChanges?.append(
            Change(id, in: account, from: content, to: content, wasDeleted: true, isDeleted: false))
        return id
    }

    /// - Parameter modified: Nil for the time of the transaction.
    func update<Content: ItemContent>(
        _ current: StoredItem<Content>, to content: Content, isDeleted: Bool, modified: Date? = nil,
        keepsHistory: Bool = true
    ) throws {
        let item = current.item
        let changed = content.differences(from: item.content)
        let changesDeletion = isDeleted != current.isDeleted
        guard !changed.isEmpty || changesDeletion else { return }

        if keepsHistory, !changed.isDisjoint(with: Content.kind.textFields) {
            try transaction.history.willChange(current, to: content)
        }
        if changesDeletion { try isDeleted ? transaction.trash.didDelete(item) : transaction.trash.didRestore(item) }
        try transaction.searchIndex.willChange(changed, of: item.id, kind: Content.kind, in: database)
        if Content.kind.hasSubtasks, changesDeletion || !changed.isDisjoint(with: SubtaskOrder.fields) {
            transaction.subtaskOrder.invalidate(item.id)
        }
        if changesDeletion || !changed.isDisjoint(with: AlarmWriter.fields) {
            try transaction.alarms.didChange(
                item.id, in: item.account, from: item.content, to: content, isDeleted: isDeleted)
        }
        transaction.recordedChanges?.append(
            Change(
                item.id, in: item.account, from: item.content, to: content, wasDeleted: current.isDeleted,
                isDeleted: isDeleted, includesBody: current.includesBody))

        // Naming a column runs its triggers and rewrites its indexes, so only those that change are named.
        var assignments: [SQL] = []
        if changesDeletion || !changed.isSubset(of: FieldName.marks) {
            assignments.append("modified = \(modified ?? timeOfChange(to: item))")
        }
        if changesDeletion { assignments.append("deleted = \(isDeleted)") }
        for field in Content.fields where changed.contains(field.name) {
            assignments.append("\(column: field.name) = \(field.value(content))")
        }
        try database.run("UPDATE \(table: Content.kind) SET \(assignments.joined(by: ", ")) WHERE id = \(item.id)")
    }

    /// An import tells which of two copies is newer by this time, so it must rise even if the clock was set back.
    private func timeOfChange<Content>(to item: Item<Content>) -> Date {
        transaction.now.wholeSeconds < item.modified.wholeSeconds ? item.modified + 1 : transaction.now
    }

    /// An item that a server has keeps the server's text, against which its edits are made.
    func copyOriginal(of kind: ItemKind, from source: ItemID, to destination: ItemID) throws {
        try database.run(
            """
            UPDATE \(table: kind)
            SET original = coalesce((SELECT original FROM \(table: kind) WHERE id = \(source)), original)
            WHERE id = \(destination) AND remoteID IS NULL
            """)
    }
}
