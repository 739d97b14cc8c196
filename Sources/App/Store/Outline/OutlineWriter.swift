import PosternModel

/// How the lists of to-dos are arranged on this computer. None of it is an edit: it is neither sent nor undone.
public struct OutlineWriter {
    let transaction: Transaction

    /// One that has no subtasks is never folded, so that its first is not added out of sight.
    public func setFolded(_ isFolded: Bool, _ id: ItemID) throws {
        try transaction.database.run("UPDATE todos SET folded = \(isFolded) AND subtasks > 0 WHERE id = \(id)")
        transaction.subtaskOrder.invalidate([id], areDeleted: false)
    }

    /// Brings the lists up to date with this transaction's edits, which otherwise happens as it commits.
    public func update() throws { try transaction.subtaskOrder.update(in: transaction.database) }

    /// Sorts All or a list, which writes each of its to-dos. Any other view stays as it is.
    public func setOrder(_ order: TodoOrder, of view: TodoFilter) throws {
        guard let name = view.orderName, try transaction.reader.outline.order(of: view) != order else { return }
        let database = transaction.database
        try database.run("DELETE FROM todoOrders WHERE list = \(name)")
        if order != .due { try database.run("INSERT INTO todoOrders VALUES (\(name), \(order))") }
        let members: SQL = view == .all ? "TRUE" : "account IN (SELECT id FROM accounts) AND list = \(name)"
        try database.run("UPDATE todos SET \(view.keyColumn) = \(SortKeys.key(order)) WHERE NOT deleted AND \(members)")
    }
}
