import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternSync

struct CalDAVBackend: Backend {
    /// Whether the user may write is a matter of each list.
    static let capabilities: Capabilities = Capabilities([
        .todo: Capabilities.Support(
            fields: CalendarTodo.fields.union([.list]), serverSetFields: CalendarTodo.readOnlyFields, isWritable: true)
    ])

    let home: Result<CalendarHome, any Error>
    let now: @Sendable () -> Date

    var todos: (any ReadableCollection<TodoContent>)? {
        if case .success(let home) = home { CalDAVCollection(home: home, now: now) } else { nil }
    }

    func begin() async throws -> Capabilities {
        _ = try await home.get().listing()
        return Self.capabilities
    }

    func lists() async throws -> [RemoteList] {
        try await home.get().listing().lists.map { RemoteList(name: $0.name, isReadOnly: $0.isReadOnly) }
    }
}
