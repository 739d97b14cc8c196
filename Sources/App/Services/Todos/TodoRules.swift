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

    func members(among ids: [ItemID], in accounts: [Account], reader: Reader) throws -> [SelectionMember] {
        try reader.summaries.todos(ids, in: accounts.map(\.id)).map {
            SelectionMember(id: $0.id, account: $0.account, isPublic: false)
        }
    }

    func isPublic(_ todo: TodoContent, in account: Account) -> Bool { false }

    /// A to-do that is made to repeat needs a date to count from.
    func normalized(_ todo: TodoContent, editedFrom old: TodoContent, clock: any WallClock) -> TodoContent {
        guard let rule = todo.recurrence, rule != old.recurrence, todo.due == nil, todo.start == nil else {
            return todo
        }
        var dated = todo
        dated.due = .day(Repetition.firstDay(of: rule, from: clock.today))
        return dated
    }

    /// Subtasks follow their parent to another list.
    func didEdit(_ todo: Todo, from old: TodoContent, in transaction: Transaction) throws {
        try Self.checkDates(of: todo.content, editedFrom: old)
        guard todo.list != old.list else { return }
        for id in try dependents(of: todo.id, reader: transaction.reader) {
            try transaction.items.change(TodoContent.self, id, readingBody: false) { subtask in
                if subtask.list == old.list { subtask.list = todo.list }
            }
        }
    }

    /// All that is beneath the to-do, at any depth.
    func dependents(of id: ItemID, reader: Reader) throws -> [ItemID] {
        var family = [id]
        var next = 0
        while next < family.count {
            // Each to-do has one parent, so only the first can come round again.
            family += try reader.headings.subtaskIDs(of: family[next]).filter { $0 != id }
            next += 1
        }
        return Array(family.dropFirst())
    }
}
