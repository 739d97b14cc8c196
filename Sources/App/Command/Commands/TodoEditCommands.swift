import PosternCalendar
import PosternEditing
import PosternModel
import PosternStore
import PosternViewModels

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
        var todo = TodoContent()
        todo.title = call.arguments.positionals[0]
        guard !todo.title.trimmed.isEmpty else { throw UsageError("A to-do needs a title.") }
        let edit = try call.todoEdit()
        let parent = try call.arguments.number(.parent).map { try call.item(TodoContent.self, ItemID(rawValue: $0)) }
        (todo.parent, todo.list, todo.created) = (parent?.uuid, parent?.list, try call.dates.now)
        edit(&todo)
        todo.settle(changed: todo.differences(from: TodoContent()), dates: try call.dates)
        let home = try parent.map { parent in try call.store.read { try $0.accounts.account(parent.account) } }
        let place = try call.place(
            onList: todo.list, in: home ?? call.destination(for: .todo), or: home == nil ? call.accounts() : [])
        todo.list = place.list
        try await call.add(todo, to: place.account)
        call.noteNewList(at: place)
    }

    static let editTodo: Command = Command(
        name: "todos edit", arguments: ["ID"], options: [.title] + Option.details, summary: "Change a to-do",
        example: "todos edit 7 --due friday"
    ) { call in
        let (edit, todo) = (try call.todoEdit(), try call.item(TodoContent.self))
        let place = try call.place(onList: call.listName, in: call.store.read { try $0.accounts.account(todo.account) })
        try await call.edit(TodoContent.self) { todo in
            edit(&todo)
            todo.list = place.list ?? todo.list
        }
        call.noteNewList(at: place)
    }

    static let finishTodo: Command = Command(
        name: "todos done", arguments: ["ID"], summary: "Tick a to-do", example: "todos done 7"
    ) { call in
        let (todo, dates) = (try call.item(TodoContent.self), try call.dates)
        let result = try await call.write(in: todo.account) { try $0.setCompleted(true, todo.id, zone: dates.zone) }
        if !result.isCompleted, let due = result.due {
            call.console.say("It repeats, and is next due \(dates.full(due)).")
        }
    }

    static let reopenTodo: Command = Command(
        name: "todos reopen", arguments: ["ID"], summary: "Take a to-do's tick back", example: "todos reopen 7"
    ) { call in
        let (todo, zone) = (try call.item(TodoContent.self), try call.dates.zone)
        try await call.write(in: todo.account) { try $0.setCompleted(false, todo.id, zone: zone) }
    }

    static let removeTodo: Command = Command(
        name: "todos rm", arguments: ["ID"], summary: "Delete a to-do and its subtasks", example: "todos rm 7"
    ) { call in
        let todo = try call.item(TodoContent.self)
        let count = try await call.write(in: todo.account) { try $0.deleteWithSubtasks(todo) }
        if count > 1 { call.console.say("Deleted it with \((count - 1).counting("subtask")).") }
    }
}

extension Invocation {
    /// What `--list` names; nil if it is missing or empty.
    fileprivate var listName: String? {
        arguments[.list].flatMap { $0.trimmed.isEmpty ? nil : $0.trimmed }
    }

    fileprivate func place(onList name: String?, in account: Account, or others: [Account] = []) throws -> TodoPlace {
        try store.read { try $0.place(onList: name, in: account, or: others) }
    }

    fileprivate func noteNewList(at place: TodoPlace) {
        guard place.isNewList, place.account.kind == .caldav, let list = place.list else { return }
        console.say("\(place.account.name) has no list \(list) yet, so the next sync makes it.")
    }

    fileprivate func todoEdit() throws -> @Sendable (inout TodoContent) -> Void {
        let (title, notes, due, start) = (arguments[.title], arguments[.notes], try when(.due), try when(.start))
        let list: String?? = arguments.has(.list) ? .some(listName) : nil
        guard title?.trimmed != "" else { throw UsageError("A to-do needs a title.") }
        let priority = try arguments.number(.priority, in: 0...TodoContent.priorities.upperBound)
        let tags = arguments.has(.tag) ? arguments.all(.tag).map(\.trimmed).filter { !$0.isEmpty } : nil
        let rule: String?? = try arguments[.repetition].map { text in
            ["", "none"].contains(text) ? nil : try asUsage { try Repetition.rule(from: text) }
        }
        return { todo in
            todo.title = title ?? todo.title
            todo.notes = notes ?? todo.notes
            todo.tags = tags ?? todo.tags
            if let due { todo.due = due }
            if let rule { todo.recurrence = rule }
            if let start { todo.start = start }
            if let list { todo.list = list }
            if let priority { todo.priority = priority == 0 ? nil : priority }
        }
    }
}
