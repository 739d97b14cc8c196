import PosternCalendar
import PosternModel
import PosternSync
import PosternText

extension DAVObject {
    enum Reading {
        case todo(RemoteItem<TodoContent>)
        case unreadable(UnreadableItem)
        /// An event or a journal entry.
        case other
    }

    /// Whether this is only an outline of someone else's confidential to-do. Nextcloud gives such a one, without even
    /// the `DTSTAMP` that every to-do must have, and would let it overwrite the whole.
    private var isAbridged: Bool { text.contains("CLASS:CONFIDENTIAL") && !text.contains("DTSTAMP") }

    func reading(in list: TaskList) -> Reading {
        let problem: String
        do {
            guard let object = try CalendarTodo(parsing: text) else { return .other }
            var content = try object.content()
            content.list = list.name
            guard isDamaged else {
                var item = RemoteItem(
                    id: path, content: content, version: version, original: text, uuid: object.uid,
                    isReadOnly: list.isReadOnly || isAbridged)
                item.warning = content.ruleWarning
                return .todo(item)
            }
            problem = "“\(content.title.excerpt(limit: 40))” holds a control character, or bytes that are not UTF-8"
        } catch {
            if text.contains("BEGIN:VEVENT"), !text.contains("BEGIN:VTODO") { return .other }
            problem = "\(error)"
        }
        return .unreadable(
            UnreadableItem(id: path, version: version, reason: "A to-do in \(list.name) cannot be read: \(problem)."))
    }
}
