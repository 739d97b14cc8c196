import PosternEditing
import PosternFormats
import PosternModel
import PosternStore
import PosternViewModels

extension Option {
    fileprivate static let notes: Option = Option("notes", "T", "The notes")
    fileprivate static let due: Option = Option("due", "WHEN", "Such as 2027-03-01 or 'tomorrow 9am'; or none")
    fileprivate static let priority: Option = Option("priority", "N", "From 1, the highest, to 9; 0 for none")
    fileprivate static let list: Option = Option("list", "NAME", "The list that it is on")
    fileprivate static let tag: Option = Option("tag", "TAG", "Its tags; may be repeated")
    fileprivate static let repetition: Option = Option("repeat", "RULE", "Such as 'every month' or weekdays; or none")
    fileprivate static let parent: Option = Option("parent", "ID", "The to-do that it is a subtask of")

    fileprivate static let details: [Option] = [.notes, .due, .priority, .list, .tag, .repetition]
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
        let account = try parent.map { parent in try call.store.read { try $0.account(parent.account) } }
        try await call.add(todo, to: account ?? call.destination(for: .todo))
    }

    static let editTodo: Command = Command(
        name: "todos edit", arguments: ["ID"], options: [.title] + Option.details, summary: "Change a to-do",
        example: "todos edit 7 --due friday"
    ) { call in
        try await call.edit(TodoContent.self, call.todoEdit())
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

    static let removeTodo: Command = Command(
        name: "todos rm", arguments: ["ID"], summary: "Delete a to-do and its subtasks", example: "todos rm 7"
    ) { call in
        let todo = try call.item(TodoContent.self)
        let count = try await call.write(in: todo.account) { try $0.deleteWithSubtasks(todo) }
        if count > 1 { call.console.say("Deleted it with \((count - 1).counting("subtask")).") }
    }
}

extension Invocation {
    fileprivate func todoEdit() throws -> @Sendable (inout TodoContent) -> Void {
        let (title, notes, list, due) = (arguments[.title], arguments[.notes], arguments[.list], try when(.due))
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
            if let list { todo.list = list.trimmed.isEmpty ? nil : list.trimmed }
            if let priority { todo.priority = priority == 0 ? nil : priority }
        }
    }
}
