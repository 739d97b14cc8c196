import PosternModel
import PosternServices

/// What is said when the reminders of some to-dos have come.
public struct ReminderWording: Sendable {
    /// More notifications than this would bury the desktop, so they become one.
    private static let mostNotifications: Int = 3
    private static let mostLines: Int = 10

    private let todos: [Todo]
    private let dates: DateWording

    public init(_ todos: [Todo], dates: DateWording) {
        self.todos = todos
        self.dates = dates
    }

    public var title: String { todos.count == 1 ? "Reminder" : todos.count.counting("reminder") }

    /// One for each to-do, as far as a person would read.
    public var lines: [String] {
        let rest = todos.count - Self.mostLines
        return todos.prefix(Self.mostLines).map(line) + (rest > 0 ? ["and \(rest) more"] : [])
    }

    public var notifications: [(title: String, body: String)] {
        guard todos.count <= Self.mostNotifications else { return [(title, lines.joined(separator: "\n"))] }
        return todos.map { (name(of: $0), details(of: $0) ?? "Reminder") }
    }

    /// Such as `Pay rent (due today 09:00, Flat)`.
    public func line(for todo: Todo) -> String { name(of: todo) + (details(of: todo).map { " (\($0))" } ?? "") }

    private func name(of todo: Todo) -> String { String(todo.title.prefix(200)).orUntitled }

    private func details(of todo: Todo) -> String? {
        let date = todo.due.map { "due \(dates.due($0))" } ?? todo.start.map { "starts \(dates.due($0))" }
        let parts = [date, todo.list].compactMap { $0 }
        return parts.isEmpty ? nil : parts.joined(separator: ", ")
    }
}
