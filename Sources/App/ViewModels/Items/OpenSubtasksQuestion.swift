import PosternModel
import PosternPresentation
import PosternServices

/// Asks whether the open subtasks of a to-do are to be ticked with it.
@MainActor
struct OpenSubtasksQuestion {
    let needs: any HasTodos & HasWorkspace

    /// With no open subtasks, it asks nothing.
    ///
    /// - Returns: What is to be ticked, or nil if the person has thought better of it.
    func ask(beforeTicking todos: Selection<TodoContent>, on host: ViewModel) async throws -> Selection<TodoContent>? {
        let subtasks = try await needs.todos.outline.subtasksLeftOpen(byTicking: todos).fetch()
        guard !subtasks.isEmpty else { return todos }
        let all = Alert.Button("Tick all")
        let answer = await host.choose(
            title: "Tick the subtasks too?",
            message:
                "\(todos.subject) \(todos.count == 1 ? "has" : "have") \(subtasks.count.counting("open subtask")).",
            buttons: [all, Alert.Button("Leave them open"), .cancel])
        guard answer == all else { return answer.role == .cancel ? nil : todos }
        let accounts = needs.workspace.state.loggedInAccounts
        return try await needs.todos.items.selection(of: Set(todos.ids + subtasks), in: accounts).fetch()
    }
}
