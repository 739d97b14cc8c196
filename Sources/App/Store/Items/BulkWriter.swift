import FoundationEssentials
import PosternModel

/// Makes the same small change to many items with one statement.
///
/// It takes only the items of which `ItemWriter` would change nothing but the row: those with nothing to send, no
/// conflict and no reminder. It hands back the others, to be changed one by one.
public struct BulkWriter {
    let transaction: Transaction

    /// Gives the values of `new` to the items that have those of `old`, in the fields in which the two differ.
    ///
    /// - Returns: The ids of the items that it has left as they were.
    public func change<Content: ItemContent>(_ ids: [ItemID], from old: Content, to new: Content) throws -> [ItemID] {
        try apply(Change.Effect(from: old, to: new, in: new.differences(from: old)), to: ids, of: Content.kind)
    }

    /// Puts items in the trash.
    ///
    /// - Returns: The ids of the items that it has left as they were.
    public func delete(_ ids: [ItemID], of kind: ItemKind) throws -> [ItemID] {
        try apply(Change.Effect(isDeleted: true), to: ids, of: kind)
    }

    func apply(_ effect: Change.Effect, to ids: [ItemID], of kind: ItemKind) throws -> [ItemID] {
        let names = effect.names
        guard effect.changesDeletion || !names.isEmpty, names.isDisjoint(with: kind.textFields),
            !names.contains(.reminders)
        else { return ids }
        let accounts = try transaction.database.all("SELECT id FROM accounts") { try $0.next(AccountID.self) }.filter {
            try transaction.accounts.support(for: kind, in: $0)?.sends(names, changingDeletion: effect.changesDeletion)
                != true
        }
        var rest = ids
        for account in accounts where !rest.isEmpty {
            let changed = try updateRows(rest, of: kind, in: account, with: effect)
            guard !changed.isEmpty else { continue }
            try didApply(effect, to: rest.filter(changed.contains), of: kind, in: account)
            rest.removeAll(where: changed.contains)
        }
        return rest
    }

    private func updateRows(_ ids: [ItemID], of kind: ItemKind, in account: AccountID, with effect: Change.Effect)
        throws -> Set<ItemID>
    {
        var conditions: [SQL] = ["id IN (\(json: ids))", "+account = \(account)", "deleted = \(effect.wasDeleted)"]
        conditions += effect.before.inOrder.map { "+\(column: $0.key) IS \($0.value)" }
        conditions.append(
            "NOT EXISTS (SELECT TRUE FROM conflicts WHERE kind = \(only: kind) AND item = \(table: kind).id)")
        if kind.hasReminders { conditions.append("reminders = ''") }
        let assignments = transaction.itemTables.assignments(making: effect, modified: nil)
        return Set(
            try transaction.database.all(
                "UPDATE \(table: kind) SET \(assignments) WHERE \(conditions.joined(by: " AND ")) RETURNING id"
            ) { try $0.next() })
    }

    private func didApply(_ effect: Change.Effect, to ids: [ItemID], of kind: ItemKind, in account: AccountID) throws {
        try transaction.itemTables.note(effect, on: ids, of: kind, in: account)
        transaction.undo.record(Change(effect, to: ids, of: kind, in: account))
    }
}
