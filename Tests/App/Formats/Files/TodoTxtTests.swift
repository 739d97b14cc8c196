import Foundation
import PosternFiles
import PosternModel
import PosternText
import Testing

struct TodoTxtTests {
    private func todo(_ line: String) throws -> TodoContent { try #require(Imported.todos(line).first) }

    @Test func `an e-mail address is no context, and a sum no project`() throws {
        let todo = try todo("@desk mail shop@example.org about 2+2 +tax")
        #expect(todo.tags == ["desk"] && todo.list == "tax" && todo.title == "mail shop@example.org about 2+2")
    }

    @Test(arguments: [
        "x (B) 2027-02-02 2027-02-01 Sweep", "x 2027-02-02 (B) 2027-02-01 Sweep", "x 2027-02-02 2027-02-01 Sweep pri:B",
    ])
    func `a done to-do's priority is found wherever a program put it`(line: String) throws {
        let todo = try todo(line)
        #expect(todo.isCompleted && todo.priority == 2 && todo.title == "Sweep")
        #expect(todo.completedAt == Date(iso: "2027-02-02T12:00Z") && todo.created == Date(iso: "2027-02-01T12:00Z"))
    }

    @Test func `keys are read, and a mark inside a sentence stays there`() throws {
        let todo = try todo("(Z) Call @mum about ref:7 +Home +Tax due:2027-03-01 time:09:30 t:2027-02-01 rec:+2w")
        #expect(todo.title == "Call @mum about ref:7" && todo.list == "Home" && todo.tags == ["mum", "Tax"])
        #expect(todo.due == When(iso: "2027-03-01T09:30Z") && todo.start == When(iso: "2027-02-01"))
        #expect(todo.recurrence == "FREQ=WEEKLY;INTERVAL=2" && todo.priority == 9)
    }

    @Test(arguments: [
        "xylophone lesson", "X marks the spot", "(a) list", "Ring +4712345678", "Milk, eggs; tea", "[ ] Sow", "Task",
    ])
    func `what only looks like a mark is the title`(line: String) throws {
        var expected = TodoContent()
        expected.title = line
        #expect(try Imported.todos("\(line)\r\n\r\n\(line)") == [expected, expected])
    }

    @Test(arguments: [
        ("1w", "2027-01-22"), ("+1w", "2026-11-09"), ("+3b", "2026-11-05"), ("2b", "2027-01-19"), ("1b", "2027-01-18"),
    ])
    func `rec counts from completion unless it has a plus, and is written as it was read`(period: String, next: String)
        throws
    {
        let todo = try todo("Water fern due:2026-11-02 rec:\(period)")
        #expect(todo.title == "Water fern")
        #expect(todo.completing(at: Imported.options.now, zone: .utc).due == When(iso: next))
        let item = Item(
            id: ItemID(rawValue: 1), uuid: "u", account: AccountID(rawValue: 1), remoteID: nil,
            modified: Imported.options.now, isPending: false, content: todo)
        #expect(TodoTxtWriter.text(of: item, zone: .utc) == "Water fern due:2026-11-02 rec:\(period) uuid:u")
    }

    @Test func `a due date that cannot be read is named with its line`() {
        let error = #expect(throws: FileError.self) { try Imported.todos("Sow\nReap due:03/04/2027") }
        #expect(error?.description.contains("line 2: due: is “03/04/2027”, which could be 3 April 2027") == true)
    }

    @Test(arguments: [
        "<!DOCTYPE html>\n<p>Hi", "PK\u{3}\u{4}x", "abc\0def", "BEGIN:VCARD", "// Mine\n{\"todos\": []}",
        "Sow;yes\nReap;no", " \n",
    ])
    func `a file of another kind is not taken for a list`(text: String) {
        #expect(throws: FileError.self) { try Imported.todos(text) }
    }
}
