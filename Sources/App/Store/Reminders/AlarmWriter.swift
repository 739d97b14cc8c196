import FoundationEssentials
import PosternModel

/// Keeps the times at which to-dos ring, and which of them have rung. None of it is sent, or undone.
public struct AlarmWriter {
    /// The fields that decide when a to-do rings.
    static let fields: Set<FieldName> = [
        .reminders, .acknowledged, .start, .due, .completed, .recurrence, .postponedFrom, .excludedDates,
    ]
    /// A reminder that is older than this when it arrives does not ring. In seconds.
    private static let grace: Int = Day.seconds

    let transaction: Transaction

    private var database: Database { transaction.database }

    /// Read them in this transaction: only one process writes at a time, so only one then gets each.
    public func markAsRung(_ alarms: DueAlarms, at now: Date) throws {
        try database.run("DELETE FROM alarms WHERE todo = \(alarms.todo) AND rung AND roughly < \(forgotten)")
        for key in alarms.keys {
            try database.run(
                """
                UPDATE alarms SET rung = TRUE, silentUntil = max(silentUntil, \(now))
                WHERE todo = \(alarms.todo) AND roughly = \(key)
                """)
        }
    }

    /// Has a repeating to-do ring for a later date of its series, unless it is ticked or given other dates first.
    ///
    /// - Parameter later: The to-do as it would be on that date.
    public func add(_ reminder: Reminder, of later: TodoContent, following alarms: DueAlarms) throws {
        guard let roughly = reminder.moment(for: later, in: .utc) else { return }
        try database.run(
            """
            INSERT INTO alarms SELECT id, \(roughly), \(reminder.line), \(later.start), \(later.due), account,
                \(alarms.silentUntil), FALSE
            FROM todos WHERE id = \(alarms.todo)
            ON CONFLICT DO UPDATE SET (reminder, start, due, rung) = (excluded.reminder, excluded.start, excluded.due, FALSE)
            WHERE rung
            """)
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
        // An alarm of a series leads to that of its next date, so it has to come up even if it is silent or has rung.
        let repeats = todo.recurrence != nil
        let lastRung = repeats ? try lastRung(of: id) : 0
        try remove(alarmsOf: id, but: alarms.map(\.roughly))
        guard !isDeleted, !todo.isCompleted else {
            return try database.run("DELETE FROM alarms WHERE todo = \(id) AND NOT rung")
        }
        // What the person has just typed rings, however late it is.
        let hasMoved = todo.due != old.due || todo.start != old.start
        let isAskedFor = transaction.origin == .edit && (!hasMoved || todo.reminders.count > old.reminders.count)
        let acknowledged = todo.acknowledged?.wholeSeconds ?? 0
        let newlySilent = max(lastRung, todo.acknowledged == old.acknowledged ? 0 : acknowledged)
        for (reminder, roughly) in alarms {
            let isNew = isAskedFor && !old.reminders.contains(reminder)
            let silentUntil = isNew ? 0 : max(tooOld, acknowledged, lastRung)
            try database.run(
                """
                INSERT INTO alarms VALUES (\(id), \(roughly), \(reminder.line), \(todo.start), \(todo.due), \(account),
                    \(silentUntil), \(!repeats && roughly + Alarm.widestOffset <= silentUntil))
                ON CONFLICT DO UPDATE SET (reminder, start, due) = (excluded.reminder, excluded.start, excluded.due),
                    silentUntil = max(silentUntil, \(newlySilent)), rung = rung AND NOT \(repeats)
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

    /// One that has rung since this time is remembered, so that taking an edit back does not make it ring again.
    private var forgotten: Int { transaction.now.wholeSeconds - Self.grace - Alarm.widestOffset }

    private func lastRung(of id: ItemID) throws -> Int {
        try database.value("SELECT coalesce(max(silentUntil), 0) FROM alarms WHERE todo = \(id) AND rung") ?? 0
    }

    private func remove(alarmsOf id: ItemID, but kept: [Int]) throws {
        try database.run(
            """
            DELETE FROM alarms WHERE todo = \(id) AND (NOT rung OR roughly < \(forgotten))
                AND roughly NOT IN (SELECT value FROM json_each(\(kept.description)))
            """)
    }
}
