import FoundationEssentials
import PosternModel

/// Keeps the times at which to-dos ring, and which of them have rung. None of it is sent, or undone.
public struct AlarmWriter {
    /// The fields that decide when a to-do rings.
    static let fields: Set<FieldName> = [.reminders, .acknowledged, .start, .due, .completed]
    /// A reminder that is older than this when it arrives does not ring. In seconds.
    private static let grace: Int = Day.seconds

    let transaction: Transaction

    private var database: Database { transaction.database }

    /// Marks every reminder whose time has come as rung. Only one process writes at a time, so only one gets each.
    ///
    /// - Returns: The to-dos that are to ring, each once, the earliest first.
    public func takeDue(in accounts: [AccountID], zone: Zone) throws -> [ItemID] {
        let due = try transaction.reader.alarms.due(at: transaction.now, in: accounts, zone: zone)
        for alarm in due {
            try database.run("UPDATE alarms SET rung = TRUE WHERE todo = \(alarm.todo) AND roughly = \(alarm.roughly)")
        }
        var seen: Set<ItemID> = []
        return due.filter { !$0.isSilent && seen.insert($0.todo).inserted }.map(\.todo)
    }

    /// Has a to-do ring once more, unless it is ticked or given other dates first.
    public func snooze(_ id: ItemID, until date: Date) throws {
        try database.run(
            """
            REPLACE INTO alarms SELECT id, \(date), \(Reminder.at(date).line), NULL, NULL, account, 0, FALSE FROM todos
            WHERE id = \(id) AND NOT deleted AND NOT completed
            """)
    }

    /// - Parameter old: Nil for an item that has just been added.
    func didChange<Content: ItemContent>(
        _ id: ItemID, in account: AccountID, from old: Content?, to new: Content, isDeleted: Bool
    ) throws {
        guard Content.kind == .todo, let todo = new as? TodoContent else { return }
        let old = old as? TodoContent ?? TodoContent()
        guard !old.reminders.isEmpty || !todo.reminders.isEmpty else { return }
        let alarms = todo.reminders.compactMap { reminder in
            reminder.moment(for: todo, in: .utc).map { (reminder: reminder, roughly: $0.wholeSeconds) }
        }
        try remove(alarmsOf: id, but: alarms.map(\.roughly))
        guard !isDeleted, !todo.isCompleted else {
            return try database.run("DELETE FROM alarms WHERE todo = \(id) AND NOT rung")
        }
        // What the person has just typed rings, however late it is.
        let hasMoved = todo.due != old.due || todo.start != old.start
        let isAskedFor = transaction.origin == .edit && (!hasMoved || todo.reminders.count > old.reminders.count)
        let acknowledged = todo.acknowledged?.wholeSeconds ?? 0
        for (reminder, roughly) in alarms {
            let silentUntil = isAskedFor && !old.reminders.contains(reminder) ? 0 : max(tooOld, acknowledged)
            try database.run(
                """
                INSERT INTO alarms VALUES (\(id), \(roughly), \(reminder.line), \(todo.start), \(todo.due), \(account),
                    \(silentUntil), \(roughly + Alarm.widestOffset <= silentUntil))
                ON CONFLICT DO UPDATE SET (reminder, start, due) = (excluded.reminder, excluded.start, excluded.due),
                    silentUntil = max(silentUntil, \(todo.acknowledged == old.acknowledged ? 0 : acknowledged))
                """)
        }
    }

    /// A person who ticks a late to-do on to its next date, or moves one, needs no reminder that this has passed too.
    private var tooOld: Int {
        switch transaction.origin {
        case .sync, .import: transaction.now.wholeSeconds - Self.grace
        case .edit, .undo, .conflict, .otherSide, .move, .restore: transaction.now.wholeSeconds - 1
        }
    }

    /// One that has rung lately is remembered, so that taking an edit back does not make it ring again.
    private func remove(alarmsOf id: ItemID, but kept: [Int]) throws {
        let forgotten = transaction.now.wholeSeconds - Self.grace - Alarm.widestOffset
        try database.run(
            """
            DELETE FROM alarms WHERE todo = \(id) AND (NOT rung OR roughly < \(forgotten))
                AND roughly NOT IN (SELECT value FROM json_each(\(kept.description)))
            """)
    }
}
