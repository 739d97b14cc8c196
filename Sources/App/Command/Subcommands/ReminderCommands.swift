import PosternModel
import PosternServices
import PosternSystem
import PosternText
import PosternWording

extension Command {
    static let remind: Command = Command(
        name: "remind", summary: "Print each reminder that has come, and show it on the desktop, once",
        example: "remind"
    ) { call in
        let services = try call.services
        let todos = try await services.todos.reminders.takeDue(in: call.accounts().map(\.id))
        let wording = ReminderWording(todos, dates: try call.dates)
        // The desktop comes first: these have been taken, and an output that has closed must not lose them.
        do {
            for (title, body) in wording.notifications {
                try await services.desktop.show(DesktopNotification(title: title, body: body))
            }
        } catch {
            call.console.say(String(describing: error))
        }
        for todo in todos {
            try call.console.print("\(todo.id)\t\(wording.line(for: todo).oneLine.replacing("\t", with: " "))")
        }
    }
}
