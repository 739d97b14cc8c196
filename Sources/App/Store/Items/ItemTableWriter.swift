import FoundationEssentials
import PosternModel

/// The statements that change an item's content. Edits and pulls both end here, so the trash, the history, the search
/// index, the order of subtasks, reminders and undo miss nothing.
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
        if Content.kind.hasSubtasks { transaction.subtaskOrder.didInsert(id) }
        try transaction.alarms.didChange(id, in: account, from: nil, to: content, isDeleted: false)
        transaction.undo.record(
            Change(
                Change.Effect(wasDeleted: true), to: [id], of: Content.kind, in: account,
                createdText: ItemText(of: content).fingerprint))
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

        var effect = Change.Effect(from: item.content, to: content, in: changed)
        effect.wasDeleted = current.isDeleted
        effect.isDeleted = isDeleted
        if keepsHistory, !changed.isDisjoint(with: Content.kind.textFields) {
            try transaction.history.willChange(current, to: content)
        }
        try transaction.searchIndex.willChange(changed, of: item.id, kind: Content.kind, in: database)
        try note(effect, on: [item.id], of: Content.kind, in: item.account)
        if changesDeletion || !changed.isDisjoint(with: AlarmWriter.fields) {
            try transaction.alarms.didChange(
                item.id, in: item.account, from: item.content, to: content, isDeleted: isDeleted)
        }
        let isCreation = current.isDeleted && !isDeleted && current.includesBody
        transaction.undo.record(
            Change(
                effect, to: [item.id], of: Content.kind, in: item.account,
                createdText: isCreation ? ItemText(of: content).fingerprint : nil))
        try database.run(
            "UPDATE \(table: Content.kind) SET \(assignments(making: effect, modified: modified)) WHERE id = \(item.id)"
        )
    }

    /// Tells the trash and the order of subtasks of a change.
    func note(_ effect: Change.Effect, on ids: [ItemID], of kind: ItemKind, in account: AccountID) throws {
        if effect.changesDeletion, effect.isDeleted { try transaction.trash.didDelete(ids, of: kind, in: account) }
        if effect.changesDeletion, !effect.isDeleted { try transaction.trash.didRestore(ids, of: kind) }
        guard kind.hasSubtasks, effect.changesDeletion || !effect.names.isDisjoint(with: SubtaskOrder.fields) else {
            return
        }
        transaction.subtaskOrder.invalidate(ids, areDeleted: effect.isDeleted)
    }

    /// What follows `SET`. Naming a column runs its triggers and rewrites its indexes, so only those that change are
    /// named.
    ///
    /// - Parameter modified: Nil for the time of the transaction.
    func assignments(making effect: Change.Effect, modified: Date?) -> SQL {
        var assignments: [SQL] = effect.after.inOrder.map { "\(column: $0.key) = \($0.value)" }
        if effect.changesDeletion { assignments.append("deleted = \(effect.isDeleted)") }
        if effect.changesDeletion || !effect.names.isSubset(of: FieldName.marks) {
            // An import tells which of two copies is newer by this time, so it must rise even if the clock was set back.
            let now: SQL = "iif(\(transaction.now) < modified, modified + 1, \(transaction.now))"
            assignments.append("modified = \(modified.map { "\($0)" as SQL } ?? now)")
        }
        return assignments.joined(by: ", ")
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

extension ItemRecord {
    /// The same fields always make the same statement, which is then compiled once.
    var inOrder: [(key: FieldName, value: FieldValue)] { sorted { $0.key.rawValue < $1.key.rawValue } }
}
