import PosternCalendar
import PosternEditing
import PosternModel
import PosternPresentation
import PosternStore
import PosternText

/// What a line of quick add means, and where it would go.
struct TypedTodo {
    private(set) var todo: TodoContent
    let place: TodoPlace
    /// Why it cannot be added as it stands.
    let problem: String?
    private let dates: DateWording

    /// - Parameters:
    ///   - template: Supplies whatever the line does not say.
    ///   - others: Accounts that take it instead, if they have the list that it names.
    init(
        _ text: String, over template: TodoContent, for account: Account, or others: [Account], dates: DateWording,
        reader: Reader
    ) throws {
        let line = QuickAdd(text, now: dates.now, zone: dates.zone)
        todo = template.taking(line.todo.differences(from: TodoContent()), from: line.todo)
        todo.created = dates.now
        place = try reader.place(onList: todo.list, in: account, or: others)
        todo.list = place.list
        problem = place.isReadOnly ? StoreError.readOnlyList(place.list ?? "").description : line.problem
        self.dates = dates
    }

    /// What is shown above the line while it is typed.
    var understanding: [Span] {
        if let problem { return [Span(problem, TextStyle(.warning))] }
        let details =
            [
                todo.due.map(dates.spelledOut), todo.recurrence.map(Repetition.words), todo.priority.map { "!\($0)" },
                todo.list.map { "@\($0)" + (place.isNewList ? " (new list)" : "") },
            ] + todo.tags.map { "#\($0)" }
        let title = todo.title.isEmpty ? [] : [Span(todo.title.excerpt(limit: 24))]
        let parts = title + details.compactMap { $0.map { Span($0, .accent) } }
        let account = Span("in \(place.account.name)", .secondary)
        return Array((parts + [account]).map { [$0] }.joined(separator: [Span(" · ", .secondary)]))
    }
}
