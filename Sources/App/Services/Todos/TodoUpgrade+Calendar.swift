import PosternCalendar
import PosternModel
import PosternStore

extension TodoUpgrade {
    public static let fromCalendarText: TodoUpgrade = TodoUpgrade(
        calDAV: Capabilities.Support(
            fields: CalendarTodo.fields, serverSetFields: CalendarTodo.readOnlyFields, isWritable: true)
    ) { stored, original in
        stored.upgraded(withCalendarText: original)
    }
}
