import PosternCalendar
import PosternFiles
import PosternJSON
import PosternModel
import PosternServices
import PosternWording

extension Option {
    fileprivate static let includeDone: Option = Option("all", "Include those that are done")
}

extension Command {
    static let todos: Command = Command(
        name: "todos", options: [.includeDone, .search, .limit, .count, .json],
        summary: "List open to-dos, soonest first",
        example: "todos --all --json"
    ) { call in
        let dates = try call.dates
        let todos = try call.services.todos
        let includesDone = call.arguments.has(.includeDone) || SearchQuery(call.arguments[.search] ?? "").asksForDone
        try call.printItems(
            of: { todos.listing(.all, in: $0, includingDone: includesDone) },
            line: { todo in
                let details = [
                    todo.due.map { "due \(dates.full($0))" }, todo.recurrence.map(Repetition.words),
                    todo.priority.map { "priority \($0)" }, todo.list,
                    todo.tags.isEmpty ? nil : todo.tags.map { "#\($0)" }.joined(separator: " "),
                    todo.isPending ? "not sent yet" : nil,
                ]
                return (todo.isCompleted ? "[x] " : "[ ] ") + todo.title + details.parenthesised
            },
            json: { todo, account, parent in JSONValue(todo, account: account, parent: parent) })
    }
}
