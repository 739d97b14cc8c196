import FoundationEssentials
import PosternModel

extension Listing where Element == TodoRow {
    /// - Parameters:
    ///   - completedLast: Whether the completed ones follow all that are open, or keep their place among them.
    ///   - order: The order that the store keeps for this view. With it, All, a list and a tag are as a screen shows
    ///     them, without what is folded away or has not started. With none they hold everything, soonest first.
    public static func todos(
        in accounts: [AccountID], filter: TodoFilter = .all, includingCompleted: Bool, completedLast: Bool = false,
        arrangedIn order: TodoOrder? = nil, now: Date = Date(), zone: Zone = .utc
    ) -> Listing {
        let views = TodoViews(
            accounts: accounts, includesCompleted: includingCompleted, putsCompletedLast: completedLast, now: now,
            zone: zone)
        return switch filter {
        case .today: views.today
        case .upcoming: views.upcoming
        case .overdue: views.overdue
        case .later: views.later
        case .done: views.done
        case .all, .list, .tag: views.group(filter, arrangedIn: order)
        }
    }

    init(in accounts: [AccountID], parts: [Part], key: SQL) {
        let columns: SQL = """
            account, substr(title, 1, 500), completed, completedAt, waitTimed, waitKey, due, priority, list, tags, \
            recurrence IS NOT NULL OR tickOf IS NOT NULL, reminders <> '', depth, \
            (SELECT substr(title, 1, 100) FROM todos AS above WHERE id = todos.parentID), subtasksDone, subtasks, \
            folded AND subtasks > 0 AND NOT completed, \(ItemKind.todo.isPendingColumn)
            """
        self.init(accounts: accounts, parts: parts, key: key, columns: columns, makeElement: Self.todo)
    }

    @Sendable
    private static func todo(at place: ListPlace, from row: inout Row) throws -> TodoRow {
        var todo = TodoRow(place: place, account: try row.next(), title: try row.next(), isCompleted: try row.next())
        todo.completedAt = try row.next()
        let isStartTimed: Bool = try row.next()
        todo.start = try row.next(Int?.self).map { When(waitKey: $0, isTimed: isStartTimed) }
        todo.due = try row.next()
        todo.priority = try row.next()
        todo.list = try row.next()
        todo.tags = try row.next()
        todo.repeats = try row.next()
        todo.hasReminders = try row.next()
        todo.depth = try row.next()
        todo.parentTitle = try row.next()
        todo.progress = TodoRow.Progress(done: try row.next(), total: try row.next())
        todo.isFolded = try row.next()
        todo.isPending = try row.next()
        return todo
    }
}
