import PosternModel
import PosternServices
import PosternWording

extension Command {
    static let finishTodo: Command = Command(
        name: "todos done", arguments: ["ID"], summary: "Tick a to-do", example: "todos done 7"
    ) { call in
        let todo = try call.namedTodo()
        let nextDue = try await call.services.todos.setDone(true, todo)
        try call.reportUnsentEdits(in: todo.firstAccount)
        if let nextDue { call.console.say("It repeats, and is next due \(try call.dates.full(nextDue)).") }
    }

    static let reopenTodo: Command = Command(
        name: "todos reopen", arguments: ["ID"], summary: "Take a to-do's tick back", example: "todos reopen 7"
    ) { call in
        let todo = try call.namedTodo()
        try await call.services.todos.setDone(false, todo)
        try call.reportUnsentEdits(in: todo.firstAccount)
    }

    static let removeTodo: Command = Command(
        name: "todos rm", arguments: ["ID"], summary: "Delete a to-do and its subtasks", example: "todos rm 7"
    ) { call in
        let todo = try call.namedTodo()
        let count = try await call.services.todos.items.delete(todo)
        try call.reportUnsentEdits(in: todo.firstAccount)
        if count > 1 { call.console.say("Deleted it with \((count - 1).counting("subtask")).") }
    }
}
