import PosternCalendar
import PosternModel
import PosternServices
import PosternWording

extension Option {
    fileprivate static let notes: Option = Option("notes", "T", "The notes")
    fileprivate static let due: Option = Option("due", "WHEN", "Such as 2027-03-01 or 'tomorrow 9am'; or none")
    fileprivate static let start: Option = Option("start", "WHEN", "When it starts; or none")
    fileprivate static let priority: Option = Option("priority", "N", "From 1, the highest, to 9; 0 for none")
    fileprivate static let list: Option = Option("list", "NAME", "The list that it is on")
    fileprivate static let tag: Option = Option("tag", "TAG", "Its tags; may be repeated")
    fileprivate static let repetition: Option = Option("repeat", "RULE", "Such as 'every month' or weekdays; or none")
    fileprivate static let parent: Option = Option("parent", "ID", "The to-do that it is a subtask of")
    fileprivate static let details: [Option] = [.notes, .due, .start, .priority, .list, .tag, .repetition]
}

extension Command {
    static let addTodo: Command = Command(
        name: "todos add", arguments: ["TITLE"], options: Option.details + [.parent],
        summary: "Add a to-do, and print its id",
        example: "todos add 'Pay rent' --due 'tomorrow 9am' --priority 1"
    ) { call in
        let title = call.arguments.positionals[0]
        guard !title.trimmed.isEmpty else { throw UsageError("A to-do needs a title.") }
        let edit = try call.todoEdit()
        let parent = try call.arguments.number(.parent).map { try call.namedTodo(ItemID(rawValue: $0)) }
        var todo = parent.map { TodoContent(subtaskOf: $0.first) } ?? TodoContent()
        todo.title = title
        todo.created = try call.dates.now
        edit(&todo)

        // A subtask stays in its parent's account. Any other to-do goes to the account that has its list.
        let account = try parent?.firstAccount ?? call.requireAccounts().destination(for: .todo)
        let place = try call.place(onList: todo.list, in: account, or: parent == nil ? call.accounts() : [])
        todo.list = place.list

        let saved = try await call.services.todos.items.add(todo, to: place.account)
        try call.console.print(saved.id.description)
        try call.report(saved, in: place.account)
        call.reportNewList(at: place)
    }

    static let editTodo: Command = Command(
        name: "todos edit", arguments: ["ID"], options: [.title] + Option.details, summary: "Change a to-do",
        example: "todos edit 7 --due friday"
    ) { call in
        let edit = try call.todoEdit()
        let todo = try call.namedTodo()
        try call.requireSomethingToChange()
        let place = try call.place(onList: call.listChange.value, in: todo.firstAccount)

        let saved = try await call.services.todos.items.edit(todo.first) { content in
            edit(&content)
            content.list = place.list ?? content.list
        }
        try call.report(saved, in: todo.firstAccount)
        call.reportNewList(at: place)
    }
}

extension Invocation {
    fileprivate var listChange: FieldChange<String> {
        guard let name = arguments[.list]?.trimmed else { return .keep }
        return .set(name.isEmpty ? nil : name)
    }

    fileprivate func place(onList name: String?, in account: Account, or others: [Account] = []) throws -> TodoPlace {
        let lists = try services.todos.lists(in: ([account] + others).map(\.id)).readNow()
        return lists.place(onList: name, in: account, or: others)
    }

    fileprivate func reportNewList(at place: TodoPlace) {
        guard place.isNewList, place.account.syncsLists, let list = place.list else { return }
        console.say("\(place.account.name) has no list \(list) yet, so the next sync makes it.")
    }

    fileprivate func todoEdit() throws -> @Sendable (inout TodoContent) -> Void {
        let title = arguments[.title]
        guard title?.trimmed != "" else { throw UsageError("A to-do needs a title.") }
        let notes = arguments[.notes]
        let tags = arguments.has(.tag) ? arguments.all(.tag).map(\.trimmed).filter { !$0.isEmpty } : nil
        let due = try dateChange(.due)
        let start = try dateChange(.start)
        let priority = try priorityChange()
        let recurrence = try recurrenceChange()
        return { [list = listChange] todo in
            todo.title = title ?? todo.title
            todo.notes = notes ?? todo.notes
            todo.tags = tags ?? todo.tags
            due.apply(to: &todo.due)
            start.apply(to: &todo.start)
            list.apply(to: &todo.list)
            priority.apply(to: &todo.priority)
            recurrence.apply(to: &todo.recurrence)
        }
    }

    private func priorityChange() throws -> FieldChange<Int> {
        guard let number = try arguments.number(.priority, in: 0...TodoContent.priorities.upperBound) else {
            return .keep
        }
        return .set(number == 0 ? nil : number)
    }

    private func recurrenceChange() throws -> FieldChange<String> {
        guard let text = arguments[.repetition] else { return .keep }
        return .set(["", "none"].contains(text) ? nil : try asUsage { try Repetition.rule(from: text) })
    }
}
