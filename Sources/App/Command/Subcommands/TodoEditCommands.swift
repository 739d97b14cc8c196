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
    fileprivate static let parent: Option = Option("parent", "ID", "The to-do that it is a subtask of; or none")
    fileprivate static let remind: Option = Option(
        "remind", "WHEN", "A moment, or such as '15 minutes before'; may be repeated; or none")
    fileprivate static let quick: Option = Option("quick", "Read dates, !priority, #tags and @list from the title")
    fileprivate static let addTag: Option = Option("add-tag", "TAG", "Add a tag to those it has; may be repeated")
    fileprivate static let removeTag: Option = Option("remove-tag", "TAG", "Take a tag off; may be repeated")
    fileprivate static let details: [Option] = [
        .notes, .due, .start, .priority, .list, .tag, .repetition, .remind, .parent,
    ]
}

extension Command {
    static let addTodo: Command = Command(
        name: "todos add", arguments: ["TITLE"], options: [.quick] + Option.details,
        summary: "Add a to-do, and print its id",
        example: "todos add --quick 'Pay rent tomorrow 9am !1 #home' --remind '15 minutes before'"
    ) { call in
        guard !call.arguments.positionals[0].trimmed.isEmpty else { throw UsageError("A to-do needs a title.") }
        let edit = try call.todoEdit()
        let typed = try call.typedTodo()
        let parent = try call.parentChange().value
        var todo = parent.map { TodoContent(subtaskOf: $0.first) } ?? TodoContent()
        todo = todo.taking(typed.differences(from: TodoContent()), from: typed)
        todo.created = try call.dates.now
        try edit(&todo)
        // A subtask stays in its parent's account. Any other to-do goes to the account that has its list.
        let account = try parent?.firstAccount ?? call.requireAccounts().destination(for: .todo)
        let place = try call.lists().place(onList: todo.list, in: account, or: parent == nil ? call.accounts() : [])
        todo.list = place.list
        let saved = try await call.services.todos.items.add(todo, to: place.account)
        try call.console.print(saved.id.description)
        try call.report(saved, in: place.account)
        call.reportNewList(at: place)
    }

    static let editTodo: Command = Command(
        name: "todos edit", arguments: ["ID..."], options: [.title] + Option.details + [.addTag, .removeTag],
        summary: "Change to-dos: all of them or, if one cannot be, none",
        example: "todos edit 7 8 --due friday --add-tag home"
    ) { call in
        let edit = try call.todoEdit()
        let service = try call.services.todos
        let todos = try service.items.require(
            call.arguments.positionals.map { ItemReference($0) }, in: call.requireAccounts())
        try call.requireSomethingToChange()
        let parent = try call.parentChange()
        if let parent = parent.value { try service.outline.check(parent.first, canTake: todos) }
        let lists = try call.lists()
        let list = call.listChange.value
        let note = try await service.edits.edit(todos, readingNotes: true) { todo, account in
            if case .set(let parent) = parent { todo.parent = parent?.first.uuid }
            if let parent = parent.value { todo.list = parent.first.list }
            try edit(&todo)
            todo.list = lists.place(onList: list, in: account).list ?? todo.list
        }
        for account in todos.accounts { try call.reportUnsentEdits(in: account) }
        if let note { call.console.say(note) }
        for account in todos.accounts { call.reportNewList(at: lists.place(onList: list, in: account)) }
    }
}

extension Invocation {
    fileprivate var listChange: FieldChange<String> {
        guard let name = arguments[.list]?.trimmed else { return .keep }
        return .set(name.isEmpty ? nil : name)
    }

    fileprivate func lists() throws -> TodoLists { try services.todos.lists(in: accounts().map(\.id)).readNow() }

    fileprivate func parentChange() throws -> FieldChange<Selection<TodoContent>> {
        guard let name = arguments[.parent] else { return .keep }
        if ["", "none"].contains(name) { return .set(nil) }
        return .set(try services.todos.items.require([ItemReference(name)], in: requireAccounts()))
    }

    /// What the first argument says: only a title, unless `--quick` is given.
    fileprivate func typedTodo() throws -> TodoContent {
        guard arguments.has(.quick) else {
            var todo = TodoContent()
            todo.title = arguments.positionals[0]
            return todo
        }
        let line = QuickAdd(arguments.positionals[0], now: try dates.now, zone: try dates.zone)
        if let problem = line.problem { throw UsageError(problem) }
        return line.todo
    }

    fileprivate func reportNewList(at place: TodoPlace) {
        guard place.isNewList, place.account.syncsLists, let list = place.list else { return }
        console.say("\(place.account.name) has no list \(list) yet, so the next sync makes it.")
    }

    fileprivate func todoEdit() throws -> @Sendable (inout TodoContent) throws -> Void {
        let title = arguments[.title]
        guard title?.trimmed != "" else { throw UsageError("A to-do needs a title.") }
        let notes = arguments[.notes]
        let tags = arguments.has(.tag) ? arguments.all(.tag).map(\.trimmed).filter { !$0.isEmpty } : nil
        let due = try dateChange(.due)
        let start = try dateChange(.start)
        let priority = try priorityChange()
        let recurrence = try recurrenceChange()
        let reminders = try reminders()
        let tagChange = TagChange(adding: arguments.all(.addTag), removing: arguments.all(.removeTag))
        return { [list = listChange] todo in
            todo.title = title ?? todo.title
            todo.notes = notes ?? todo.notes
            todo.tags = tagChange.applied(to: tags ?? todo.tags)
            due.apply(to: &todo.due)
            start.apply(to: &todo.start)
            list.apply(to: &todo.list)
            priority.apply(to: &todo.priority)
            recurrence.apply(to: &todo.recurrence)
            todo.reminders = reminders ?? todo.reminders
        }
    }

    /// Nil if they are to stay as they are.
    private func reminders() throws -> [Reminder]? {
        guard arguments.has(.remind) else { return nil }
        let dates = try dates
        return try asUsage { try arguments.all(.remind).flatMap(dates.reminders) }
    }

    private func priorityChange() throws -> FieldChange<Int> {
        guard let number = try arguments.number(.priority, in: 0...TodoContent.priorities.upperBound) else {
            return .keep
        }
        return .set(number == 0 ? nil : number)
    }

    private func recurrenceChange() throws -> FieldChange<String> {
        guard let text = arguments[.repetition] else { return .keep }
        let today = try dates.today
        return .set(["", "none"].contains(text) ? nil : try asUsage { try Repetition.rule(from: text, today: today) })
    }
}
