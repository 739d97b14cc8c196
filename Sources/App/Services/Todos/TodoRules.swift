import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternPresentation
import PosternStore

struct TodoRules: ItemRules {
    /// Calendars refuse such a to-do, so it is not saved in the first place.
    struct DueBeforeStart: Error, CustomStringConvertible {
        let title: String

        var description: String {
            "\(title.quoted) would be due before it starts. Choose a later date, or change its start too."
        }
    }

    /// Dates that came wrong from elsewhere do not stand in the way of other edits.
    static func checkDates(of todo: TodoContent, editedFrom old: TodoContent) throws {
        if todo.isDueBeforeStart, todo.due != old.due || todo.start != old.start {
            throw DueBeforeStart(title: todo.title)
        }
    }

    /// A rule may be sound and yet never fall again from this date, as `every 7 days` on Tuesdays from a Monday.
    private static func checkRule(of todo: TodoContent, editedFrom old: TodoContent, now: Date) throws {
        guard let rule = todo.recurrence, rule != old.recurrence else { return }
        if let error = todo.earlyEnd { throw error }
        guard Series(todo, now: now, zone: .utc)?.fault == .neverAgain else { return }
        throw RepetitionError(text: Repetition.words(for: rule), neverFalls: true)
    }

    /// A reminder that has just been asked for must have a date to count from.
    private static func checkReminders(of todo: TodoContent, editedFrom old: TodoContent) throws {
        for reminder in todo.reminders where !old.reminders.contains(reminder) {
            _ = try reminder.requireMoment(for: todo, in: .utc)
        }
    }

    func members(among ids: [ItemID], in accounts: [Account], reader: Reader) throws -> [SelectionMember] {
        try reader.summaries.todos(ids, in: accounts.map(\.id)).map {
            SelectionMember(id: $0.id, account: $0.account, isPublic: false)
        }
    }

    func isPublic(_ todo: TodoContent, in account: Account) -> Bool { false }

    /// A to-do that is made to repeat needs a date to count from, and reminders follow a date that moves.
    func normalized(_ todo: TodoContent, editedFrom old: TodoContent, clock: any WallClock) -> TodoContent {
        var todo = todo.following(editOf: old, in: clock.zone)
        if let rule = todo.recurrence, rule != old.recurrence, todo.seriesDate == nil {
            todo.due = Repetition.firstDate(of: rule, now: clock.now, zone: clock.zone)
        }
        return todo
    }

    /// Subtasks follow their parent to another list.
    func didEdit(_ todo: Todo, from old: TodoContent, in transaction: Transaction) throws {
        try Self.checkDates(of: todo.content, editedFrom: old)
        try Self.checkRule(of: todo.content, editedFrom: old, now: transaction.now)
        try Self.checkReminders(of: todo.content, editedFrom: old)
        guard todo.list != old.list else { return }
        for id in try dependents(of: [todo.id], reader: transaction.reader) {
            try transaction.items.change(TodoContent.self, id, readingBody: false) { subtask in
                if subtask.list == old.list { subtask.list = todo.list }
            }
        }
    }

    /// All that is beneath the to-do, at any depth.
    func dependents(of ids: [ItemID], reader: Reader) throws -> [ItemID] { try reader.bodiless.descendantIDs(of: ids) }
}
