import PosternCalendar
import PosternModel
import PosternStore

extension TodoUpgrade {
    /// A text that cannot be read has nothing to give, and its to-do stays as it is.
    public static let fromCalendarText: TodoUpgrade = TodoUpgrade(
        calDAV: Capabilities.Support(
            fields: CalendarTodo.fields, serverSetFields: CalendarTodo.readOnlyFields, isWritable: true)
    ) { stored, original in
        (try? CalendarTodo(parsing: original)?.upgraded(stored)) ?? stored
    }
}
