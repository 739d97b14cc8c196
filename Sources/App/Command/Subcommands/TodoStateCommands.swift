import PosternModel
import PosternServices
import PosternWording

extension Option {
    fileprivate static let catchUp: Option = Option("catch-up", "Skip every date that is past")
    fileprivate static let newDate: Option = Option("to", "WHEN", "Such as friday, which keeps its time, or 'fri 9am'")
}

extension Command {
    static let finishTodo: Command = Command(
        name: "todos done", arguments: ["ID..."], summary: "Tick to-dos", example: "todos done 7 8"
    ) { call in
        let todos = try call.todosToChange()
        try call.report(await call.services.todos.setDone(true, todos), of: todos)
    }

    static let reopenTodo: Command = Command(
        name: "todos reopen", arguments: ["ID..."], summary: "Take the ticks of to-dos back", example: "todos reopen 7"
    ) { call in
        let todos = try call.todosToChange()
        let outcome = try await call.services.todos.setDone(false, todos)
        try call.report(outcome, of: todos)
        if outcome.unchanged > 0 {
            call.console.say("\(outcome.unchanged.counting("to-do")) had no tick to take back.")
        }
    }

    static let skipTodo: Command = Command(
        name: "todos skip", arguments: ["ID..."], options: [.catchUp],
        summary: "Move repeating to-dos to their next date, without a tick", example: "todos skip 7"
    ) { call in
        let todos = try call.todosToChange()
        let catchesUp = call.arguments.has(.catchUp)
        let outcome = try await catchesUp ? call.services.todos.catchUp(todos) : call.services.todos.skip(todos)
        try call.report(outcome, of: todos)
        guard outcome.unchanged > 0 else { return }
        let subject = outcome.unchanged == todos.count ? todos.subject : outcome.unchanged.counting("to-do")
        guard catchesUp else {
            throw Failure("Could not skip \(subject): only an open to-do that repeats has a next date.")
        }
        call.console.say("There was nothing to catch up for \(subject).")
    }

    static let postponeTodo: Command = Command(
        name: "todos postpone", arguments: ["ID..."], options: [.newDate],
        summary: "Move one date of to-dos, and leave their series as they are", example: "todos postpone 7 --to friday"
    ) { call in
        _ = try call.arguments.require(.newDate)
        guard let date = try call.dateChange(.newDate).value else {
            throw UsageError("--to needs a date. To take the date away, use todos edit --due none.")
        }
        let todos = try call.todosToChange()
        try await call.services.todos.setDue(date, of: todos)
        try call.reportUnsentEdits(of: todos)
    }

    static let removeTodo: Command = Command(
        name: "todos rm", arguments: ["ID..."], summary: "Delete to-dos and their subtasks", example: "todos rm 7 8"
    ) { call in
        let todos = try call.todosToChange()
        let subtasks = try await call.services.todos.items.delete(todos) - todos.count
        try call.reportUnsentEdits(of: todos)
        if subtasks > 0 {
            call.console.say("Deleted \(todos.count == 1 ? "it" : "them") with \(subtasks.counting("subtask")).")
        }
    }
}

extension Invocation {
    fileprivate func todosToChange() throws -> Selection<TodoContent> {
        try services.todos.items.require(arguments.positionals.map { ItemReference($0) }, in: requireAccounts())
    }

    fileprivate func reportUnsentEdits(of todos: Selection<TodoContent>) throws {
        for account in todos.accounts { try reportUnsentEdits(in: account) }
    }

    fileprivate func report(_ outcome: TickOutcome, of todos: Selection<TodoContent>) throws {
        try reportUnsentEdits(of: todos)
        let ids = todos.count == 1 ? todos.first.id.description : "ID"
        let wording = TickWording(
            dates: try dates, catchingUp: "To catch up, run postern todos skip \(ids) --catch-up.")
        let lines = wording.lines(for: outcome, namesTitles: todos.count > 1)
        guard !outcome.hasRefusal else { throw Failure(lines.joined(separator: "\n")) }
        for line in lines { console.say(line) }
    }
}
