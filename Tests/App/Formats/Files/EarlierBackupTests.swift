import PosternModel
import Testing

struct EarlierBackupTests {
    private let original: String = [
        "BEGIN:VCALENDAR", "BEGIN:VTODO", "UID:u", "BEGIN:VALARM", "TRIGGER:-PT5M", "END:VALARM", "END:VTODO",
        "END:VCALENDAR",
    ].joined(separator: #"\r\n"#)

    @Test func `an alarm that a backup holds only as text becomes a reminder`() throws {
        let todos = try Imported.todos(#"{"todos": [{"title": "Sow", "icalendar": "\#(original)"}]}"#)
        #expect(todos.map(\.reminders) == [[.due(offset: -300)]])
    }

    @Test func `a reminder that was taken away stays away`() throws {
        let todos = try Imported.todos(#"{"todos": [{"title": "Sow", "reminders": [], "icalendar": "\#(original)"}]}"#)
        #expect(todos.map(\.reminders) == [[]])
    }
}
