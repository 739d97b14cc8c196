import PosternModel
import PosternPresentation
import PosternStore

public final class TodosViewModel: ListViewModel<TodoRow> {
    public init(list: ItemList<TodoRow>, needs: any Needs) {
        super.init(section: .todos, list: list, needs: needs)
    }

    public func line(for row: TodoRow) -> TodoLine {
        TodoLine(row: row, dates: DateWording(clock: needs.clock))
    }

    public func tickPressed() {
        guard let id = list.model.selection?.id else { return }
        run { [workspace] in try await workspace.write { try $0.toggleTodo(id) } }
    }

    override func reload() {
        emptyText =
            canSync ? "Nothing to do. Press r to sync." : "Nothing to do. Bring to-dos in with: postern import FILE"
        list.show(.todos(in: workspace.scope, includingCompleted: true), from: workspace.store)
    }
}

extension Transaction {
    func toggleTodo(_ id: ItemID) throws {
        try change(TodoContent.self, id) { todo in
            todo.isCompleted.toggle()
            todo.completedAt = todo.isCompleted ? now : nil
        }
    }
}
