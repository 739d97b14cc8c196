import PosternModel
import PosternText
import Testing

struct ImportFileTests {
    private func calendar(summary: [UInt8]) -> [UInt8] {
        Array("BEGIN:VCALENDAR\r\nBEGIN:VTODO\r\nSUMMARY:".utf8) + summary + "\r\nEND:VTODO\r\nEND:VCALENDAR\r\n".utf8
    }

    @Test(arguments: 1...3)
    func `a character that a folded line cuts in two is whole again`(cut: Int) throws {
        var summary = Array("abc😀d".utf8)
        summary.insert(contentsOf: "\r\n ".utf8, at: 3 + cut)
        let file = try Imported(bytes: calendar(summary: summary), name: "file")
        #expect(file.todos.map(\.content.title) == ["abc😀d"])
        #expect(file.todos.first?.original?.contains("abc😀\r\n d") == true)
        #expect(file.notes.isEmpty)
    }

    @Test func `a calendar in Windows-1252 is read, with a note`() throws {
        let file = try Imported(bytes: calendar(summary: [0x61, 0x0D, 0x0A, 0x20, 0x93, 0xE9, 0x94]), name: "file")
        #expect(file.todos.map(\.content.title) == ["a“é”"])
        #expect(file.notes.first?.contains("--encoding") == true)
    }

    @Test func `a fault in a calendar names the file and the line`() {
        let error = #expect(throws: FileError.self) { try Imported("BEGIN:VCALENDAR\nno colon\n", name: "todos.ics") }
        #expect(error?.description.contains("todos.ics, line 2: ") == true)
    }
}
