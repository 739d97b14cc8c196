import PosternModel
import PosternPresentation
import PosternStore

public final class TodoDetailViewModel: DetailViewModel<TodoContent> {
    public init(id: ItemID, needs: any Needs) {
        super.init(id: id, title: "To-do", needs: needs)
    }

    public func tickPressed() {
        run { [workspace, id] in try await workspace.write { try $0.toggleTodo(id) } }
    }

    override func page(for todo: Todo, reader: Reader) throws -> [Paragraph] {
        let dates = DateWording(clock: needs.clock)
        let facts: [(label: String, value: String?)] = [
            ("State", (todo.isCompleted ? "done" : "open") + (todo.isPending ? ", not sent yet" : "")),
            ("Due", todo.due.map(dates.full)),
            ("Priority", todo.priority.map(String.init)),
            ("List", todo.list),
            ("Tags", todo.tags.isEmpty ? nil : todo.tags.joined(separator: ", ")),
        ]
        let table = facts.compactMap { label, value in
            value.map {
                Paragraph(
                    [Span($0)],
                    firstPrefix: [Span(label + String(repeating: " ", count: 10 - label.count), .secondary)],
                    continuationPrefix: [Span(String(repeating: " ", count: 10))])
            }
        }
        return [Paragraph(todo.title.orUntitled, .heading), .blank] + table + [.blank] + Paragraph.lines(of: todo.notes)
    }
}
