import Foundation
import PosternCalendar
import PosternModel
import Testing

func calendar(_ lines: String..., before: String = "") -> String {
    "BEGIN:VCALENDAR\nVERSION:2.0\n\(before)BEGIN:VTODO\nUID:u\n\(lines.joined(separator: "\n"))\nEND:VTODO\nEND:VCALENDAR\n"
        .replacing("\n", with: "\r\n")
}

func content(of text: String) throws -> TodoContent { try #require(try CalendarTodo(parsing: text)).content() }

func patched(_ text: String, _ edit: (inout TodoContent) -> Void) throws -> String {
    var todo = try content(of: text)
    edit(&todo)
    return CalendarTodo(todo, uid: "u", original: text, modified: Date(timeIntervalSince1970: 0)).text
}
