import Foundation
import PosternFiles
import PosternModel
import PosternText
import Testing

struct CSVTests {
    private static let clean: String = """
        title,completed,due,priority,notes
        Crème brûlée,true,2027-03-13,1,"two
        lines, ""quoted\"""
        Sow,false,2027-03-04,,

        """

    @Test func `the columns that were released keep their places`() {
        let header = CSVExport(kinds: [.todo, .post]).header
        #expect(
            header.hasPrefix(
                "title,completed,due,priority,list,tags,notes,recurrence,start,link,created,completedAt,dueZone,"
                    + "startZone,post,parentUUID,account,uuid,modified,body,format,author,date,status,categories,unread,"
                    + "starred,userId,kind,"))
    }

    @Test func `a clean table gives its to-dos`() throws {
        let todos = try Imported.todos(Self.clean)
        #expect(todos.map(\.title) == ["Crème brûlée", "Sow"] && todos.map(\.isCompleted) == [true, false])
        #expect(todos.map(\.priority) == [1, nil] && todos.map(\.notes) == ["two\nlines, \"quoted\"", ""])
        #expect(todos.map(\.due) == [When(iso: "2027-03-13"), When(iso: "2027-03-04")])
    }

    @Test(arguments: [
        "\u{FEFF}" + clean, "```csv\n" + clean + "```", clean.replacing("\n", with: "\r\n"),
        clean.replacing("\n", with: "\r"),
        clean.replacing(",", with: ";").replacing("lines;", with: "lines,"),
        clean.replacing(",", with: "\t").replacing("lines\t", with: "lines,"),
        "My week,,\nExported today\n\n" + clean + ",,,,\n\n", "sep=,\n" + clean + "title,completed,due,priority,notes",
        clean.replacing("title,completed,due", with: " Task , DONE,Due Date").replacing("true", with: "x"),
        clean.replacing("true", with: "YES").replacing("false", with: "").replacing(",,\n", with: ",0\n"),
        clean.replacing("2027-03-13", with: "13/03/2027").replacing("2027-03-04", with: "04/03/2027"),
        clean.replacing("2027-03-13", with: "3/13/27").replacing("2027-03-04", with: "3/4/27"),
        clean.replacing("2027-03-13", with: "\"March 13, 2027\"").replacing("2027-03-04", with: "4-Mar-2027"),
        clean.replacing("2027-03-13", with: "46459").replacing("2027-03-04", with: "20270304"),
    ])
    func `a table as people save it reads the same`(text: String) throws {
        #expect(try Imported.todos(text) == Imported.todos(Self.clean))
    }

    @Test func `so does one in UTF-16 or Windows-1252`() throws {
        let wide = ("\u{FEFF}" + Self.clean).utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
        for bytes in [wide, Self.clean.unicodeScalars.map { UInt8($0.value) }] {
            #expect(try Imported(bytes: bytes, name: "file").todos.map(\.content) == Imported.todos(Self.clean))
        }
    }

    @Test(arguments: [
        ("title,due\nA,\nB,03/04/2027", "line 3: to-do 2: \"due\" is “03/04/2027”, which could be 3 April"),
        ("title,due\nA,13/04/2027\nA,04/13/2027\nB,03/04/2027", "line 4"), ("title,done\nA,perhaps", "line 2"),
        ("title,notes\nA,\"open\nB,b", "line 2: a quote opens a cell and is never closed"),
        ("title,notes\nA,b,c", "line 2: the row has 3 cells and the header 2"),
        ("title,notes\n\"A\" b,c", "line 2: “b” follows a closing quote"), ("a,b\n1,2", "no row names the columns"),
    ])
    func `a table that is broken or ambiguous is named with its line`(text: String, words: String) {
        let error = #expect(throws: FileError.self) { try Imported.todos(text) }
        #expect(error?.description.contains(words) == true)
    }

    @Test func `the order of a date can be given`() throws {
        let file = try Imported("title,due\nB,03/04/2027", dateOrder: .monthFirst)
        #expect(file.todos.map(\.content.due) == [When(iso: "2027-03-04")])
    }

    @Test func `columns tell posts from to-dos, and unused ones are named`() throws {
        let file = try Imported("Body,Title,Colour\nUp,Beans,red")
        #expect(file.posts.map(\.content.body) == ["Up"] && file.notes == ["Postern has no place for: Colour."])
        let todos = try Imported("ID,Description,Status,Parent\n1,Garden,completed,\n2,Dig,pending,1").todos
        #expect(todos.map(\.content.title) == ["Garden", "Dig"] && todos.map(\.content.isCompleted) == [true, false])
        #expect(todos[0].uuid != nil && todos[1].content.parent == todos[0].uuid)
    }

    @Test(arguments: [
        ("=1+1", "'=1+1"), ("+1", "'+1"), ("-a", "'-a"), ("@b", "'@b"), ("\t=1", "\"'\t=1\""), (" =1", "' =1"),
        ("'=1", "''=1"), ("'tis", "'tis"),
    ])
    func `no cell can become a formula, and each comes back unchanged`(title: String, cell: String) throws {
        let table = CSVExport(kinds: [.todo])
        let row = table.row(["title": .string(title)], kind: .todo)
        #expect(row.hasPrefix(cell + ","))
        #expect(try Imported.todos(table.header + row).map(\.title) == [title])
    }
}
