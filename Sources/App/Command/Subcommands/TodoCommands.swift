import PosternCalendar
import PosternFiles
import PosternJSON
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The views that `--view` names.
private let views: KeyValuePairs<String, TodoFilter> = [
    "today": .today, "upcoming": .upcoming, "overdue": .overdue, "later": .later, "done": .done,
]

extension Option {
    fileprivate static let includeDone: Option = Option("all", "Include those that are done")
    fileprivate static let view: Option = Option("view", "VIEW", "Only that view's", choices: views.map(\.key))
}

extension Command {
    static let todos: Command = Command(
        name: "todos", options: [.includeDone, .view, .search, .limit, .count, .json],
        summary: "List open to-dos, soonest first",
        example: "todos --view today --count"
    ) { call in
        let dates = try call.dates
        let todos = try call.services.todos
        let view = views.first { $0.key == call.arguments[.view]?.lowercased() }?.value ?? .all
        let includesDone = call.arguments.has(.includeDone) || SearchQuery(call.arguments[.search] ?? "").asksForDone
        try call.printItems(
            of: { todos.listing(view, in: $0, includingDone: includesDone) },
            line: { todo in
                let details = [
                    view == .done ? todo.completedAt.map { "done \(dates.full($0))" } : nil,
                    view == .later ? todo.start.map { "starts \(dates.full($0))" } : nil,
                    todo.due.map { "due \(dates.full($0))" }, todo.recurrence.map(Repetition.words),
                    todo.priority.map { "priority \($0)" }, todo.list,
                    todo.tags.isEmpty ? nil : todo.tags.map { "#\($0)" }.joined(separator: " "),
                    todo.isPending ? "not sent yet" : nil,
                ]
                return (todo.isCompleted ? "[x] " : "[ ] ") + todo.title + details.parenthesised
            },
            json: { todo, account, parent in JSONValue(todo, account: account, parent: parent) })
    }

    static let showTodo: Command = Command(
        name: "todos show", arguments: ["ID"], options: [.json], summary: "Print a to-do with its notes and subtasks",
        example: "todos show 7"
    ) { call in
        let accounts = try call.requireAccounts()
        let todos = try call.services.todos
        let todo = try todos.items.require([ItemReference(call.arguments.positionals[0])], in: accounts).first
        let detail = try todos.detail(of: todo.id, in: accounts.map(\.id)).readNow()
        guard call.arguments.has(.json) else {
            let page = try detail.map(TodoLayout(dates: call.dates).page) ?? Page(missing: .todo)
            for paragraph in page.paragraphs { try call.console.print(paragraph.plainText) }
            return
        }
        try call.printList(
            line: \TodoDetail.todo.title, json: { JSONValue($0.todo, account: $0.account.name, parent: $0.parent?.id) },
            forEach: { print in try detail.map(print) })
    }
}
