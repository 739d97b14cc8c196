import PosternModel

/// Writes to-dos as one calendar, a piece at a time.
public struct CalendarExport {
    public static let opening: String = CalendarTodo.opening.map(\.folded).joined()
    public static let closing: String = CalendarTodo.closing.folded

    private var writtenZones: Set<String> = []

    public init() {}

    /// The to-do's components, after any zone of theirs that is not yet written.
    public mutating func text(of todo: Todo, original: String?) -> String {
        var object = CalendarTodo(todo.content, uid: todo.uuid, original: original, modified: todo.modified)
        object.todo.set(CalendarTodo.listProperty, toText: todo.list)
        object.todo.set(CalendarTodo.postProperty, toText: todo.post)
        return object.components.filter { $0.zoneIdentifier.map { writtenZones.insert($0).inserted } ?? true }
            .map(\.text).joined()
    }
}
